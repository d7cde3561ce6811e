"""`POST /api/check`, which other programs are written against."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from musterroll.domain import sizes
from musterroll.domain.army import Reading
from musterroll.domain.findings import Code, Verdict
from musterroll.domain.review import Review, review
from musterroll.output.messages import Translator
from musterroll.output.results import json_line, review_json
from musterroll.readers.armies import read_army
from musterroll.readers.source import too_large
from musterroll.web.guards import READING
from musterroll.web.site import site, translator

blueprint = Blueprint("api", __name__)

_FILE = "-"


def _status(result: Review) -> int:
    if any(found.code is Code.INPUT_TOO_LARGE for found in result.findings):
        return 413
    return 422 if result.verdict is Verdict.UNREADABLE else 200


@blueprint.post("/api/check")
def check() -> Response:
    terms = site().terms
    request.max_content_length = sizes.DOCUMENT_BYTES
    with READING.turn():
        try:
            reading = read_army(request.get_data(), _FILE, terms.catalogue)
        except RequestEntityTooLarge:
            reading = Reading(_FILE, None, too_large(_FILE, sizes.DOCUMENT_BYTES).findings)
        result = review(reading, terms)
    answer = review_json(result, Translator(translator().lang))
    return Response(json_line(answer) + "\n", _status(result), mimetype="application/json")
