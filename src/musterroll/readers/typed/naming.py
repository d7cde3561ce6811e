"""The words of one unit or defence: which are its name, which its options, which are strange."""

import re
from collections.abc import Sequence

from musterroll.domain.lists import Troop
from musterroll.domain.names import find
from musterroll.readers.typed.figures import Figures, symbol
from musterroll.readers.typed.statements import unread
from musterroll.readers.typed.tokens import Token, text_of
from musterroll.readers.typed.vocabulary import Vocabulary, is_slip_for

_LONGEST_UNKNOWN_NAME = 5
_NOT_IN_A_NAME = ("hedge", "chat", "change", "farewell", "total", "none", "leader", "wing")


class Naming:
    """The words of one unit or defence, sorted into its name, its options and the rest."""

    def __init__(self, tokens: Sequence[Token], words: Vocabulary) -> None:
        self.tokens, self.words = tokens, words
        self.symbols = [
            None if token.has("troop", "option", "defence", "quoted") else symbol(token)
            for token in tokens
        ]
        self.options: list[str] = []
        self.own_name: str | None = None
        self.troop: Troop | None = None
        self._take_own_name()

    def _open(self) -> list[int]:
        return [at for at, sign in enumerate(self.symbols) if sign is None]

    def _take_own_name(self) -> None:
        for at, token in enumerate(self.tokens[1:], 1):
            if token.has("quoted") and self.tokens[at - 1].has("named") and not self.own_name:
                self.own_name = token.means["quoted"]
                self.symbols[at - 1 : at + 1] = "", ""

    def _runs(self) -> list[list[int]]:
        """The open words, in unbroken runs. "of" and a hyphen do not break one."""
        runs: list[list[int]] = []
        for at in self._open():
            gap = self.symbols[runs[-1][-1] + 1 : at] if runs else None
            is_tight = self.tokens[at - 1].end == self.tokens[at].start
            joins = gap in (["-"], ["?"], ["f", "?"]) and is_tight
            if joins or gap in ([], ["f"], ["f", ""]):
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs

    def _claim(self, run: Sequence[int], sign: str) -> str:
        tokens = self.tokens[run[0] : run[-1] + 1]
        self.symbols[run[0] : run[-1] + 1] = [sign, *[""] * (len(tokens) - 1)]
        if len(tokens) == 1 and tokens[0].has("quoted"):
            return str(tokens[0].means["quoted"])
        return text_of(tokens)

    def _claim_unknown(self, run: Sequence[int], sign: str) -> str:
        tokens = [self.tokens[at] for at in run]
        if len(run) > _LONGEST_UNKNOWN_NAME or any(
            token.has(*_NOT_IN_A_NAME) and not token.has("troop") for token in tokens
        ):
            raise unread("words")
        return self._claim(run, sign)

    def _troop_at(self) -> int | None:
        """The one troop name beside which every other troop name is an option."""
        named = [at for at in self._open() if self.tokens[at].has("troop")]
        fitting = [
            at
            for at in named
            if all(self._is_part(self.tokens[o], self.tokens[at]) for o in named if o != at)
        ]
        if named and len(fitting) != 1:
            raise unread("two-troops")
        return fitting[0] if fitting else None

    def _is_part(self, token: Token, troop: Token) -> bool:
        return troop.means["troop"] in token.means.get("option", ())

    def _is_option_like(self, token: Token) -> bool:
        if token.has("option", "trait", "quoted"):
            return True
        options = self.words.lexicons[-1].meanings
        return is_slip_for(token.key, [key for key in options if "option" in options[key]])

    def take_name(self) -> str:
        """The troop's id or, if the list has none such, the words that stand for it."""
        at, runs = self._troop_at(), self._runs()
        if not runs:
            raise unread("no-troop")
        if at is None:
            named = (r for r in runs if not all(self.tokens[at].has("option") for at in r))
            run = next(named, runs[0])
            while len(run) > 1 and self.tokens[run[0]].has("option"):
                run = run[1:]
            name = self._claim_unknown(run[:1] if self.tokens[run[0]].has("quoted") else run, "T")
        else:
            run = next(run for run in runs if at in run)
            strange = [o for o in run if o != at and not self._is_option_like(self.tokens[o])]
            # "Heavy archers" are not archers: they are a troop that the list lacks.
            if strange:
                return self._claim_unknown(run, "T")
            self._claim([at], "T")
            name = self.tokens[at].means["troop"]
        troops = self.words.army_list.troops if self.words.army_list else {}
        key = find(troops, name)
        self.troop = troops[key] if key else None
        return key or name

    def take_defence(self) -> str:
        runs = self._runs()
        if len(runs) != 1:
            raise unread("words" if runs else "no-troop")
        known = self.tokens[runs[0][0]].means.get("defence") if len(runs[0]) == 1 else None
        typed = self._claim_unknown(runs[0], "T")
        return str(known or typed)

    def _restates(self, token: Token) -> bool:
        """Whether a word only says what the troop is anyway, as in "Archers (bow)"."""
        troop = self.troop
        if troop is None:
            return False
        own = {("grades", troop.grade), ("profiles", troop.profile)}
        own |= {("weapons", key) for key in troop.weapons}
        own |= {("abilities", key) for key in troop.abilities}
        return token.text == troop.grade or not own.isdisjoint(token.means.get("trait", ()))

    def _is_own_name(self, at: int) -> bool:
        token = self.tokens[at]
        if not token.has("quoted") or _depth(self.tokens[:at]):
            return False
        inner = self.words.tokens(token.means["quoted"])
        if self.own_name or any(t.has("option", "defence", "times", "stand") for t in inner):
            raise unread("words")
        return True

    def take_options(self, troop: str) -> None:
        restated_grade = False
        for at in self._open():
            token = self.tokens[at]
            if troop in token.means.get("option", ()):
                self._claim([at], "o")
                self.options.append(token.means["option"][troop])
            elif self._restates(token):
                self._claim([at], "o")
                grade = self.troop.grade if self.troop else None
                restated_grade |= token.text == grade or ("grades", grade) in token.means.get(
                    "trait", ()
                )
            elif token.has("defence"):
                raise unread("no-pieces")
            elif self._is_own_name(at):
                self.own_name = self._claim([at], "")
        chosen = self.troop.options if self.troop else {}
        if restated_grade and any(chosen[key].grade for key in self.options if key in chosen):
            raise unread("words")
        self.options += [self._claim_unknown(run, "o") for run in self._runs()]

    def figures(self) -> Figures:
        tokens, symbols = self.tokens, [sign or "" for sign in self.symbols]
        if _depth(tokens[: symbols.index("T")]) or re.match(r"o+,|\(\)", "".join(symbols)):
            raise unread("words")
        for at, token in enumerate(tokens[1:], 1):
            before = tokens[at - 1]
            is_negative = before.key == "-" and before.end == token.start and at > 1
            # "6 stands in 2 units" is not 2 units of 6, and "-6 stands" is not 6.
            if symbols[at] == "N" and (
                before.has("in") or (is_negative and symbols[at - 2] in ("(", ",", ":", "x"))
            ):
                raise unread("numbers")
        return Figures(tokens, symbols)


def _depth(tokens: Sequence[Token]) -> int:
    return sum((token.key == "(") - (token.key == ")") for token in tokens)
