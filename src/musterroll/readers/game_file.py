"""`game.yaml`: the shipped one, with a user's laid over it."""

from typing import Any

from musterroll import assets
from musterroll.domain.findings import InputError, Keys, phrase
from musterroll.domain.game import PRICED_TABLES, Game
from musterroll.domain.names import nearest
from musterroll.readers.tree import Tree, read_tree
from musterroll.readers.validation import finding_at, validate

GAME_FILE = "game.yaml"

# A folder that stands alone need not restate how the game is played or measured.
_ALWAYS_INHERITED = ("scales", "play", "periods")
_NEVER_INHERITED = ("name", "version")


def shipped_tree() -> Tree:
    return read_tree(assets.DATA / GAME_FILE)


def stands_alone(tree: Tree) -> bool:
    return bool(tree.value.get("base") == "none")


def removals(tree: Tree, shipped: Tree, files: set[str]) -> set[str]:
    """What `remove` takes away, each as "table.id". `files` are the shipped lists and events."""
    given = tree.value.get("remove") or []
    known = files | {f"{table}.{key}" for table in PRICED_TABLES for key in shipped.value[table]}
    words = [str(word) for word in (given if isinstance(given, list) else [given])]
    faults = []
    for at, word in enumerate(words):
        if word not in known:
            near = nearest(word, known)
            hint = phrase("hint.key", key=near) if near else None
            says = phrase("data.dangling.remove", word=word)
            faults.append(finding_at(tree, ("remove", at), says, hint=hint))
    if faults:
        raise InputError(*faults)
    return set(words)


def _merge(under: Any, over: Any, keys: Keys, own: set[Keys]) -> Any:
    """Mappings merge key by key and other values replace. `own` gathers what `over` gave."""
    if over is None:
        return under
    own.add(keys)
    if not isinstance(over, dict):
        return over
    merged = dict(under) if isinstance(under, dict) else {}
    for key, value in over.items():
        merged[key] = _merge(merged.get(key), value, (*keys, key), own)
    return merged


def _price_keys(price: str) -> Keys:
    table, key = price.split(".")
    return (table, key) if table == "costs" else (table, key, "cost")


def read_game(
    shipped: Tree, user: Tree, folder_name: str, removed: set[str]
) -> tuple[Game, frozenset[str]]:
    """The game that a user's file makes of ours, and the keys of the prices that are still ours."""
    inherited = _ALWAYS_INHERITED if stands_alone(user) else shipped.value.keys()
    under = {key: shipped.value[key] for key in inherited if key not in _NEVER_INHERITED}
    for table in under.keys() & PRICED_TABLES:
        under[table] = {k: row for k, row in under[table].items() if f"{table}.{k}" not in removed}
    own: set[Keys] = set()
    value = _merge(under | {"name": folder_name}, user.value, (), own)
    game = validate(Game, Tree(value, user.places, user.findings))
    unofficial = (
        key
        for key, cost in game.prices().items()
        if _price_keys(key) not in own or game.unofficial.get(key) == cost
    )
    return game, frozenset(unofficial)
