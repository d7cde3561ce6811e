"""A count against its range, as the builder shows it."""

from dataclasses import dataclass, field

from musterroll.domain.limits import Bounds
from musterroll.output.messages import Translator


@dataclass(frozen=True)
class Quota:
    found: int
    allowed: Bounds = field(hash=False)

    @property
    def state(self) -> str:
        if self.allowed.is_below(self.found):
            return "short"
        return "over" if self.allowed.is_above(self.found) else "within"

    @property
    def percent(self) -> int:
        most = self.allowed.max
        return min(100, 100 * self.found // most) if most else 0

    def text(self, noun: str | None, say: Translator) -> str:
        """Such as "12 of 8–30 stands"."""
        least, most = self.allowed.min, self.allowed.max
        if most is None and not least:
            return say.count(self.found, noun) if noun else str(self.found)
        if most is None:
            allowed = f"{least}+"
        else:
            allowed = f"{least}–{most}" if 0 < least < most else str(most)
        if noun:
            allowed = say(f"words.count.{noun}.{'one' if allowed == '1' else 'other'}", n=allowed)
        return say("web-build.quota", found=self.found, allowed=allowed)
