"""An army from any kind of file, told apart by content."""

from pathlib import Path

from musterroll.domain import sizes
from musterroll.domain.army import Reading
from musterroll.domain.catalogue import Catalogue
from musterroll.domain.findings import InputError
from musterroll.readers.army_file import read_army_tree
from musterroll.readers.hints import NO_HINTS, ReadHints
from musterroll.readers.source import decode, read_bytes
from musterroll.readers.tree import parse_tree

__all__ = ["ReadHints", "read_army", "read_army_file"]


def read_army(
    content: bytes, file: str, catalogue: Catalogue, hints: ReadHints = NO_HINTS
) -> Reading:
    """Read an army. What is wrong with the file is in the result; it is never raised."""
    try:
        return read_army_tree(parse_tree(decode(content, file), file), file)
    except InputError as error:
        return Reading(file, None, error.findings)


def read_army_file(path: str | Path, catalogue: Catalogue, hints: ReadHints = NO_HINTS) -> Reading:
    try:
        content = read_bytes(path, sizes.DOCUMENT_BYTES)
    except InputError as error:
        return Reading(str(path), None, error.findings)
    return read_army(content, str(path), catalogue, hints)
