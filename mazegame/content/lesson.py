"""The lesson's stops, read from `lesson.toml`."""

from functools import cache
from typing import Any, NamedTuple

from mazegame.content.assets import read_toml
from mazegame.content.cue import Cue, View


class Stop(NamedTuple):
    id: str  # its caption is the entry `lesson.stop.<id>`
    screen: str
    algorithm: str
    size: tuple[int, int]
    seed: int
    cue: Cue


def _stop(id: str, screen: str, algorithm: str, size: list[int], seed: int, **cue: Any) -> Stop:
    cue["view"] = View(cue.get("view", View.PLAIN))
    return Stop(id, screen, algorithm, (size[0], size[1]), seed, Cue(**cue))


@cache
def stops() -> list[Stop]:
    return [_stop(**entry) for entry in read_toml("lesson.toml")["stop"]]
