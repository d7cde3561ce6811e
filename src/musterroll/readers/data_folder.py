"""A catalogue from the shipped data, with a user's folder laid over it.

A user's files are all read at once, so that a fault in any is reported. Shipped lists and events
are read when first asked for.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from musterroll import assets
from musterroll.domain.catalogue import Catalogue
from musterroll.domain.event import Event
from musterroll.domain.findings import Code, Finding, InputError, Place, input_error, phrase
from musterroll.domain.game import Game
from musterroll.domain.lists import ArmyList, ListFile
from musterroll.domain.names import Named, name_of
from musterroll.domain.values import BadValueError, parse_id
from musterroll.readers import game_file
from musterroll.readers.linking import link_event, link_list
from musterroll.readers.source import cannot_open
from musterroll.readers.tree import Tree, parse_tree, read_tree
from musterroll.readers.validation import refuse_other_formats, validate

T = TypeVar("T")

_KINDS = ("lists", "events")
_SUFFIXES = (".yaml", ".yml", ".json")


class _Shelf(Mapping[str, T]):
    """A mapping that reads each entry once, when it is first asked for."""

    def __init__(self, paths: Mapping[str, Path], read: Callable[[str, Path], T]) -> None:
        self._paths, self._read = paths, read
        self._entries: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self._entries:
            self._entries[key] = self._read(key, self._paths[key])
        return self._entries[key]

    def __contains__(self, key: object) -> bool:
        return key in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def _files_in(folder: Path) -> dict[str, Path]:
    """The data files of a folder by id. One that would be passed over by a slip is refused."""
    found: dict[str, Path] = {}
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise cannot_open(str(folder), error) from error
    for path in paths:
        suffixes = [suffix.lower() for suffix in path.suffixes]
        if path.name.startswith((".", "~")) or not set(suffixes) & set(_SUFFIXES):
            continue
        if suffixes[-1] == ".txt":
            raise input_error(Code.UNREADABLE_FILE, Place(str(path)), "data.txt", name=path.stem)
        if suffixes[-1] in _SUFFIXES and found.setdefault(path.stem, path) != path:
            place, other = Place(str(path)), found[path.stem].name
            raise input_error(Code.UNREADABLE_FILE, place, "data.two-files", other=other)
    return found


@dataclass
class _Layers:
    """Which file stands for each list and event."""

    paths: dict[str, dict[str, Path]]
    own: list[Path] = field(default_factory=list)
    removed: set[str] = field(default_factory=set)

    def tree(self, path: Path) -> Tree:
        tree = read_tree(path)
        if path in self.own:
            return tree
        # A shipped file simply loses the allies, opponents and defences that were removed.
        for key, table in (
            ("allies", "lists"),
            ("opponents", "lists"),
            ("lists", "lists"),
            ("defences", "defences"),
        ):
            if key in tree.value:
                rows = tree.value[key]
                kept = [word for word in rows if f"{table}.{word}" not in self.removed]
                tree.value[key] = {k: rows[k] for k in kept} if isinstance(rows, dict) else kept
        return tree

    def list_names(self, key: str, path: Path) -> Named:
        if path in self.own:
            try:
                return validate(ListFile, read_tree(path))
            except InputError:
                return Named(name=name_of(key))  # its faults are reported when it is linked
        # A shipped list has its names at the top, and the rest need not be parsed for them.
        head = path.read_text(encoding="utf-8").partition("\nperiod:")[0]
        given = parse_tree(head, str(path)).value
        return Named.model_validate({"name": given["name"], "aliases": given.get("aliases")})


def _catalogue(
    game: Game, unofficial: frozenset[str], layers: _Layers, folder: Path | None
) -> Catalogue:
    def read_list(key: str, path: Path) -> ArmyList:
        return link_list(layers.tree(path), key, game, catalogue.list_names)

    def read_event(key: str, path: Path) -> Event:
        tree = layers.tree(path)
        event = validate(Event, tree)
        # One with its own data is linked to that data, when it is used.
        return event if event.data else link_event(tree, catalogue)

    paths = layers.paths
    files = [*layers.own, assets.DATA / game_file.GAME_FILE, *paths["lists"].values()]
    catalogue: Catalogue = Catalogue(
        game=game,
        lists=_Shelf(paths["lists"], read_list),
        list_names=_Shelf(paths["lists"], layers.list_names),
        events=_Shelf(paths["events"], read_event),
        event_files={key: str(path) for key, path in paths["events"].items()},
        unofficial=unofficial,
        folder=None if folder is None else str(folder),
        files=tuple(map(str, files)),
    )
    return catalogue


def _read_own_files(catalogue: Catalogue, own: Mapping[str, Mapping[str, Path]]) -> None:
    faults: list[Finding] = []
    for kind, shelf in (("lists", catalogue.lists), ("events", catalogue.events)):
        for key, path in own[kind].items():
            try:
                shelf[parse_id(key)]
            except BadValueError:
                says = phrase("data.file-name", word=key)
                faults.append(Finding(Code.INVALID_VALUE, says, place=Place(str(path))))
            except InputError as error:
                # An event that reads a broken list meets that list's faults again.
                faults += [found for found in error.findings if found not in faults]
    if faults:
        raise InputError(*faults)


def _users_game(folder: Path, path: Path | None) -> Tree:
    tree = read_tree(path) if path else Tree(None, {(): Place(str(folder))})
    if tree.value is None:
        tree.value = {}
    refuse_other_formats(tree)
    return tree


def load_catalogue(folder: str | Path | None = None) -> Catalogue:
    """The shipped data, with `folder` laid over it if one is given."""
    shipped = game_file.shipped_tree()
    paths = {kind: _files_in(assets.DATA / kind) for kind in _KINDS}
    if folder is None or Path(folder).resolve() == assets.DATA:
        game = validate(Game, shipped)
        return _catalogue(game, frozenset(game.prices()), _Layers(paths), None)

    folder = Path(folder)
    if not folder.is_dir():
        raise input_error(Code.UNREADABLE_FILE, Place(str(folder)), "data.no-folder")
    game_path = next((p for key, p in _files_in(folder).items() if key.lower() == "game"), None)
    own = {kind: _files_in(folder / kind) for kind in _KINDS}
    own_paths = [
        path for path in (game_path, *own["lists"].values(), *own["events"].values()) if path
    ]
    if not own_paths:
        raise input_error(Code.UNREADABLE_FILE, Place(str(folder)), "data.empty-folder")

    user = _users_game(folder, game_path)
    files = {f"{kind}.{key}" for kind in _KINDS for key in paths[kind]}
    removed = game_file.removals(user, shipped, files)
    game, unofficial = game_file.read_game(shipped, user, folder.resolve().name, removed)
    for kind in _KINDS:
        inherited = {} if game_file.stands_alone(user) else paths[kind]
        paths[kind] = {k: p for k, p in inherited.items() if f"{kind}.{k}" not in removed}
        paths[kind] = dict(sorted((paths[kind] | own[kind]).items()))
    removed -= {f"lists.{key}" for key in own["lists"]} | {f"defences.{k}" for k in game.defences}
    catalogue = _catalogue(game, unofficial, _Layers(paths, own_paths, removed), folder)
    _read_own_files(catalogue, own)
    return catalogue
