"""One line of text to what it says."""

import re
import unicodedata
from dataclasses import dataclass

from musterroll.readers.typed.chat import concerns_army, read_chat, without_contacts
from musterroll.readers.typed.facts import (
    keyed_clauses,
    read_keyed,
    read_title,
    read_total,
    split_key,
)
from musterroll.readers.typed.headings import read_heading
from musterroll.readers.typed.statements import (
    Chat,
    Leaders,
    Section,
    Statement,
    UnreadError,
    ambiguous,
    unread,
)
from musterroll.readers.typed.tokens import Token, trimmed
from musterroll.readers.typed.units import read_items
from musterroll.readers.typed.vocabulary import Vocabulary, vocabulary

LONGEST_LINE = 5000

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|list|code|size|color|font|center)(?:=[^\]]{0,30})?\]|\*\*+|__+|`+", re.I
)
_BULLET = re.compile(
    r"(?:[-–—*+•·◦▪▫■□●○‣⁃►▶→➤✓✔\uf0a7\uf0b7]+\s*|o\s+(?=[A-Z0-9])|={2,}\s*"
    r"|(?:\d{1,2}(?:\.\d{1,2})?[.)]|\(\d{1,2}\)(?=\s.*\d))(?:\s+|(?=[^\W\d]))|[a-z][.)]\s+)+"
)
_LEADER_DOTS = re.compile(r"\.{3,}|…+|-{2,}|={2,}")
_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*+")')


@dataclass(frozen=True)
class Setting:
    """What the lines above say about how to read the next."""

    main: Vocabulary
    ally: str | None = None
    among_defences: bool = False
    has_begun: bool = False
    is_closed: bool = False
    """The army's total, its defences or a farewell has been seen since the last unit."""

    def words_of(self, ally: str | None) -> Vocabulary:
        return vocabulary(self.main.catalogue, ally) if ally else self.main


def bare(text: str) -> str:
    """A line without its bullet, its numbering and its emphasis."""
    stretches = _QUOTED.split(text)
    for at in range(0, len(stretches), 2):
        plain = _LEADER_DOTS.sub(" - ", _MARKUP.sub("", stretches[at]))
        stretches[at] = (
            "".join(c for c in plain if unicodedata.category(c) != "Cf")
            if not plain.isascii()
            else plain
        )
    text = "".join(stretches).strip()
    if match := _BULLET.match(text):
        text = text[match.end() :]
    return text.strip("*_ \t").removesuffix(" -")


def _section(tokens: list[Token], text: str, setting: Setting) -> list[Statement] | None:
    first, rest = tokens[0], trimmed(tokens[1:], ":-=,;.")
    if first.has("none") and len(rest) == 1 and rest[0].has("defences", "ally"):
        return [Section("label")]
    is_empty = len(rest) == 1 and (rest[0].has("none") or rest[0].key == "0")
    if (first.has("defences", "ally") and is_empty) or (first.has("none") and not rest):
        return [Section("label")] if is_empty or setting.among_defences else None
    if first.has("defences") and not first.has("defence"):
        if all(token.has("digits", "points", "sign") for token in rest):
            # A bare figure is fine only if the pieces that it pays for are listed too.
            return [Section("priced-defences" if rest else "defences")]
        items = read_items(setting.main.tokens(text[rest[0].start :]), setting.main, True)
        return [Section("defences"), *items]
    if not rest and not first.has("troop"):
        if first.has("troops", "unit"):
            return [Section("label")]
        if first.has("arm"):
            return [Section("arm")]
    counted = [token for token in tokens if not token.has("sign", "times", "points")]
    for word, number in (counted[:2], counted[1::-1]) if len(counted) in (2, 3) else ():
        if word.has("leaders") and all(t.has("number") for t in counted if t is not word):
            each = setting.main.catalogue.game.costs.leader
            is_price = len(counted) == 2 and each and number.number % each == 0
            return [Leaders(int(number.number / each if is_price else number.number))]
    return None


def _group(tokens: list[Token], text: str, setting: Setting) -> list[Statement] | None:
    found = read_heading(tokens, setting.main)
    if found is None:
        return None
    heading, start = found
    if start is None:
        return [heading]
    words = setting.words_of(heading.ally)
    try:
        items = read_items(words.tokens(text[start:]), words)
    except UnreadError as error:
        error.kept = () if heading.kind == "label" else (heading,)
        raise
    if heading.kind == "label" and not heading.ally and len(items) == 1:
        raise ambiguous("label", name=heading.name)
    return [heading, *items]


def _about_army(text: str, setting: Setting) -> list[Statement] | None:
    clauses = keyed_clauses(text)
    if len(clauses) > 1:
        return [said for clause in clauses for said in read_line(clause, setting)]
    keyed = split_key(text)
    if keyed and (said := read_keyed(*keyed, setting.main)):
        return said
    return None if keyed else read_total(text, setting.main)


def _remark(text: str, setting: Setting) -> list[Statement] | None:
    """A title, or chat. None if the line is neither."""
    keyed = split_key(text)
    text = without_contacts(keyed[1] if keyed else text)
    words = setting.words_of(setting.ally)
    tokens = words.tokens(text)
    title = read_title(text, setting.main)
    if title and not (setting.has_begun and all(f.key == "list" and f.in_passing for f in title)):
        if not setting.ally or not any(token.has("troop") for token in tokens):
            return [*title]
    if concerns_army(tokens, words):
        return None
    if setting.ally and concerns_army(setting.main.tokens(text), setting.main):
        return None
    return [Chat(is_plain=True) if keyed or not tokens else read_chat(tokens)]


def read_line(typed: str, setting: Setting) -> list[Statement]:
    """What a line says. Raises UnreadError or BadValueError rather than guess."""
    if len(typed) > LONGEST_LINE:
        raise unread("long", most=LONGEST_LINE)
    marked = bare(typed)
    text = bare(marked.strip("#"))
    tokens = setting.main.tokens(text)
    if not tokens:
        return [Chat(is_plain=True)]
    is_contact = without_contacts(text).strip() == "tel"
    is_keyed = split_key(text) is not None
    said = (
        (None if is_contact else _about_army(text, setting))
        or _section(tokens, text, setting)
        or (None if is_keyed else _group(tokens, text, setting))
        or _remark(text, setting)
    )
    if said:
        return said
    words = setting.words_of(setting.ally)
    if not any(token.has("number", "article", "troop", "defence") for token in words.tokens(text)):
        raise unread("mention")
    items = read_items(words.tokens(text), words, setting.among_defences)
    if marked.startswith("#"):
        raise ambiguous("comment")
    return [*items]
