"""From an exception to its line, Python's message, and the name of the advice that fits."""

import re
from collections import Counter
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType
from typing import Any

from .messages import FILENAME
from .rooms import Maze, MisuseError, Room

LONGEST_MESSAGE = 300

# The first whose sort of error and pattern both match.
USUAL: tuple[tuple[type[BaseException], str, str], ...] = (
    (SyntaxError, r"U\+3000", "wide_space"),
    (SyntaxError, r"invalid (non-printable )?character", "wide_character"),
    (IndentationError, "", "indentation"),
    (SyntaxError, "expected ':'", "colon"),
    (SyntaxError, "", "syntax"),
    (IndexError, "empty sequence", "empty_choice"),
    (ValueError, "empty range", "empty_choice"),
    (IndexError, "", "index"),
    (TypeError, "'set' object is not subscriptable", "set_choice"),
    (TypeError, r"Maze\.(dig|build)\(\)", "not_a_room"),
    (TypeError, "'(list|bool|int|Room)' object is not callable", "brackets"),
    (TypeError, "'Maze' object is not", "maze_names"),
    (AttributeError, "'NoneType' object", "none"),
    (AttributeError, "of '(Room|Maze)' object has no setter", "read_only"),
    (AttributeError, "'Room' object", "room_names"),
    (AttributeError, "'Maze' object", "maze_names"),
    (RecursionError, "", "recursion"),
    (EOFError, "", "input"),
    (SystemExit, "", "exit"),
    (ModuleNotFoundError, "", "module"),
)


def mistake_of(error: BaseException) -> dict[str, Any]:
    calls = [c for c in walk_tb(error.__traceback__) if c[0].f_code.co_filename == FILENAME]
    frame, line = calls[-1] if calls else (None, None)
    if isinstance(error, RecursionError) and calls:  # the call that repeats, not the last straw
        line = Counter(line for _, line in calls).most_common(1)[0][0]
    if isinstance(error, MemoryError):
        return {"kind": "too-long", "cause": "memory", "line": line}
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        line, said = error.lineno, error.msg
    else:
        said = str(error)
    name = "ValueError" if isinstance(error, MisuseError) else type(error).__name__
    message = f"{name}: {said}" if said else name
    cause, word = _advice(error, said, frame)
    if len(message) > LONGEST_MESSAGE:
        message = message[:LONGEST_MESSAGE] + "…"
    return {"kind": "error", "cause": cause, "line": line, "message": message, "word": word}


def _advice(error: BaseException, said: str, frame: FrameType | None) -> tuple[str, str]:
    """Its name, and the word that it speaks of, if any."""
    if isinstance(error, MisuseError):
        return error.cause, ""
    if isinstance(error, NameError) and error.name and frame:
        if error.name in ("random", "math", "sys", "time"):
            return "import", error.name
        if error.name == "maze" and frame.f_code.co_name == "<module>":
            return "outside_make", ""
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
        return _spelling(error.name, known) or ("name", "")
    if (
        isinstance(error, AttributeError)
        and isinstance(error.obj, Room | Maze)
        and (close := _spelling(error.name or "", dir(error.obj)))
    ):
        return close
    usual = (c for sort, sign, c in USUAL if isinstance(error, sort) and re.search(sign, said))
    return next(usual, ""), ""


def _spelling(name: str, known: list[str]) -> tuple[str, str] | None:
    public = [each for each in known if not each.startswith("_") and each != name]
    close = get_close_matches(name, public, n=1, cutoff=0.75)
    return ("spelling", close[0]) if close else None
