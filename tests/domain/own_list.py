"""The parts of a small list and its armies, for the `check` fixture."""

from tests.support import unit

FOOT = {"name": "Foot", "profile": "heavy-foot", "grade": "C"}  # 8 points a stand
HORSE = {"name": "Horse", "profile": "light-horse", "grade": "C"}  # 10
EARLY = {"to": 100}


def foot(stands=6, count=2, **more):
    return unit("foot", stands, count=count, **more)


def horse(stands=6, count=1, **more):
    return unit("horse", stands, count=count, **more)


def groups(number, **more):
    return [{"units": [foot()], **more}] * number


def stands_of(total, troop="foot", **more):
    """Legal units that come to a number of stands, from 6 up."""
    threes, rest = divmod(total, 3)
    return [unit(troop, 3, count=threes - 1, **more), unit(troop, 3 + rest, **more)]


def cap(**rule):
    return {"caps": [{"name": "Riders", "troops": ["horse"], **rule}]}
