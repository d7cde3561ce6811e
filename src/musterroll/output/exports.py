"""The forms in which an army can be exported."""

from collections.abc import Callable
from dataclasses import dataclass

from musterroll.domain.review import Review
from musterroll.output.army_file import army_json, army_yaml, with_ids, writable
from musterroll.output.messages import Translator


@dataclass(frozen=True)
class ExportForm:
    suffix: str
    media_type: str
    write: Callable[[Review, Translator], bytes]
    is_text: bool = True


def _yaml(review: Review, say: Translator) -> bytes:
    return army_yaml(with_ids(writable(review))).encode()


def _json(review: Review, say: Translator) -> bytes:
    return army_json(with_ids(writable(review))).encode()


FORMS = {
    "yaml": ExportForm(".yaml", "application/yaml", _yaml),
    "json": ExportForm(".json", "application/json", _json),
}
