"""How the lines of a typed list or a sheet were read."""

from collections.abc import Iterator

from musterroll.domain.army import Reading
from musterroll.domain.findings import Place
from musterroll.output.messages import Translator, printable
from musterroll.output.terminal import Paint, table

_WIDEST_TEXT = 60


def _where(place: Place, reading: Reading, say: Translator) -> str:
    is_attached = place.file not in (None, reading.file)
    return say.place(Place(place.file if is_attached else None, place.line, place.cell))


def note_lines(reading: Reading, say: Translator, paint: Paint, *, explain: bool) -> Iterator[str]:
    """The ignored lines or, with `explain`, every line beside what was made of it."""
    notes = [note for note in reading.notes if explain or note.ignored]
    if not notes:
        if explain and reading.army:
            yield say("typed.note.none")
        return
    heading = say("typed.note.heading" if explain else "typed.note.ignored-heading")
    yield paint(f"{say.text(reading.file)}: {heading}", "strong" if explain else "faint")
    rows = [
        (
            _where(note.place, reading, say),
            printable(note.text, _WIDEST_TEXT),
            f"-> {say(note.says)}",
        )
        if explain
        else (_where(note.place, reading, say), say.text(note.text))
        for note in notes
    ]
    for note, line in zip(notes, table(rows, right={0}), strict=True):
        yield paint(f"  {line}", "faint") if note.ignored else f"  {line}"
    yield ""
