"""What a page or a script is told when a request cannot be met."""

from flask import Blueprint, Response, jsonify, request
from werkzeug.exceptions import HTTPException, MisdirectedRequest

from musterroll.domain import sizes
from musterroll.domain.findings import Code, InputError, JobError
from musterroll.output.messages import Translator
from musterroll.web.rendering import page
from musterroll.web.site import translator

blueprint = Blueprint("errors", __name__)

_EXPLAINED = {404: "missing", 405: "method", 413: "too-large", 500: "failed", 503: "busy"}


def _refusal(message: str, status: int) -> Response:
    response = jsonify(message=message)
    response.status_code = status
    return response


def input_faults(error: InputError, say: Translator) -> list[str]:
    return [
        ": ".join(filter(None, [say.place(found.place), say.finding(found)]))
        for found in error.findings
    ]


@blueprint.app_errorhandler(InputError)
def bad_input(error: InputError) -> Response:
    too_large = any(found.code is Code.INPUT_TOO_LARGE for found in error.findings)
    return _refusal("\n".join(input_faults(error, translator())), 413 if too_large else 422)


@blueprint.app_errorhandler(JobError)
def job_refused(error: JobError) -> Response:
    return _refusal(translator()(error.says), 422)


@blueprint.app_errorhandler(MisdirectedRequest)
def foreign_host(error: MisdirectedRequest) -> Response:
    return Response(translator()("web.error.host"), 421, mimetype="text/plain")


@blueprint.app_errorhandler(HTTPException)
def other(error: HTTPException) -> Response:
    """Flask sends a fault of ours here too, as status 500, after logging it."""
    status = error.code or 500
    megabytes = (request.max_content_length or 0) // sizes.MEGABYTE
    message = translator()(f"web.error.{_EXPLAINED.get(status, 'request')}", megabytes=megabytes)
    if request.method == "GET":
        response = page("error.html", message=message)
        response.status_code = status
    else:
        response = _refusal(message, status)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response
