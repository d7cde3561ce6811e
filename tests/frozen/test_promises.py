"""What was released is still there, and nothing becomes public unnoticed."""

from musterroll.domain.names import find
from tests.frozen.promises import ids, recorded, surface
from tests.support import shipped_terms


def test_the_public_surface_is_the_recorded_one():
    now, released = surface(), recorded("surface.txt")
    assert sorted(released - now) == [], "released, and no longer true"
    assert sorted(now - released) == [], "new: record it with python -m tests.frozen.promises"


def is_found(path):
    """By id or by alias, as a stored army's word is."""
    catalogue = shipped_terms().catalogue
    table, key, *inner = path.split("/")
    if table != "lists":
        rows = catalogue.events if table == "events" else getattr(catalogue.game, table)
        return find(rows, key) is not None
    holder = catalogue.find_list(key)
    for part, word in zip(("troops", "options"), inner, strict=False):
        rows = getattr(holder, part, {})
        holder = rows.get(find(rows, word))
    return holder is not None


def test_every_shipped_id_is_still_found():
    assert not is_found("lists/carthage/libyan-spearmen/no-such-option")
    assert sorted(path for path in recorded("ids.txt") if not is_found(path)) == []


def test_every_id_is_recorded():
    assert sorted(ids() - recorded("ids.txt")) == []
