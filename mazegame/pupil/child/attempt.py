"""One run of the pupil's file, from a clean slate to its ending."""

import ast
import inspect
import io
import random
import sys
from functools import cache
from itertools import count
from types import CodeType, ModuleType
from typing import Any

from .flaws import flaws_of
from .messages import FILENAME
from .mistakes import mistake_of
from .recorder import Recorder, Span, spans_of
from .rooms import Maze, Site

CALLS_PER_ROOM = 4  # how deep a recursion may go

_RANDOM, _SEED = dict(vars(random)), random.Random.seed


def attempt(text: str, site: Site, seed: int, recorder: Recorder, traced: bool) -> dict[str, Any]:
    """The fields of its verdict."""
    module = _clean_slate(site, seed, recorder)
    try:
        code, recorder.spans = _compiled(text)
        exec(code, vars(module))
        make = vars(module).get("make")
        if unfit := _unfit(make):
            return unfit
        maze = Maze(site, recorder.changed)
        if traced:
            recorder.start_tracing()
        module.make(maze)
    except BaseException as error:
        sys.settrace(None)
        return mistake_of(error)
    finally:
        recorder.finish()
    flaws = flaws_of(site, recorder.steps)
    return {"kind": "imperfect" if any(flaws.values()) else "perfect", **flaws}


@cache
def _compiled(text: str) -> tuple[CodeType, dict[int, Span]]:
    tree = ast.parse(text, FILENAME)
    return compile(tree, FILENAME, "exec", dont_inherit=True), spans_of(tree)


def _clean_slate(site: Site, seed: int, recorder: Recorder) -> ModuleType:
    site.close_all()
    _seed_random(seed)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), recorder, recorder
    sys.setrecursionlimit(1000 + CALLS_PER_ROOM * len(site.rooms))
    module = sys.modules["pupil"] = ModuleType("pupil")
    return module


def _seed_random(seed: int) -> None:
    """Even `random.seed()` and `random.Random()`, which would ask the system, follow the seed."""
    asked = count()

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        _SEED(self, f"{seed}/{next(asked)}" if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    vars(random).update(_RANDOM, seed=seeded.__get__(_RANDOM["seed"].__self__))
    random.seed(seed)


def _unfit(make: Any) -> dict[str, Any] | None:
    if not callable(make):
        return {"kind": "error", "cause": "no_make"}
    line = make.__code__.co_firstlineno if inspect.isfunction(make) else None
    if inspect.isgeneratorfunction(make) or inspect.iscoroutinefunction(make):
        return {"kind": "error", "cause": "yield", "line": line}
    try:
        inspect.signature(make).bind("maze")
    except TypeError:
        return {"kind": "error", "cause": "make_arguments", "line": line}
    return None
