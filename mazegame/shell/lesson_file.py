"""Reading a lesson file. All of it is checked at once, so that nothing fails before a class."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from mazegame.algorithms import working_on
from mazegame.content.cue import Cue
from mazegame.content.folder import NO_CONTENT, Content
from mazegame.content.lesson import Stop, lesson_file
from mazegame.settings import SettingsError
from mazegame.settings.toml_file import TomlFile, all_of, known
from mazegame.settings.values import Given
from mazegame.shell.lesson_fields import FIELDS, FIRST_STOP, catalogue_captions, pages_of
from mazegame.study.interface import form_of

MOST_STOPS = 99
_HEADER = re.compile(r"""\s*\[\[\s*["']?stop["']?\s*\]\]""")
_HOW_TO_BEGIN = "Each stop begins with [[stop]] on a line of its own"


@cache
def stops_of(lesson: str | Path, content: Content = NO_CONTENT) -> tuple[Stop, ...]:
    """Those of a built-in lesson, or of a file as it was when first asked for."""
    return read_lesson(lesson_file(lesson) if isinstance(lesson, str) else lesson, content)


def read_lesson(path: Path, content: Content = NO_CONTENT) -> tuple[Stop, ...]:
    return _Reader(TomlFile(path, "lesson file"), content).stops()


class _Reader:
    def __init__(self, file: TomlFile, content: Content) -> None:
        self._file, self._content = file, content
        self._headers = [n for n, line in enumerate(file.lines, 1) if _HEADER.match(line)]
        self._mistakes: list[str] = []
        self._standing = dict(FIRST_STOP)  # what carries over from stop to stop
        self._number = 0  # of the stop that is being read

    def stops(self) -> tuple[Stop, ...]:
        stops = tuple(map(self._stop, self._tables()))
        if self._mistakes:
            raise all_of(self._mistakes)
        return stops

    def _tables(self) -> list[dict[str, Any]]:
        file = self._file
        for name, value in file.document.items():
            with file.at(file.line_of(name), name):
                if name != "stop":
                    raise ValueError(f"{name} is outside any stop. {_HOW_TO_BEGIN}")
                if not isinstance(value, list) or not all(isinstance(t, dict) for t in value):
                    raise ValueError(f"{_HOW_TO_BEGIN}, with two brackets on each side")
        tables: list[dict[str, Any]] = file.document.get("stop", [])
        if not tables:
            raise SettingsError(f"{file.path}: this lesson has no stops. {_HOW_TO_BEGIN}.")
        if len(tables) > MOST_STOPS:
            raise SettingsError(f"{file.path}: a lesson has at most {MOST_STOPS} stops.")
        return tables

    @contextmanager
    def _checking(self, *names: str) -> Iterator[None]:
        """Note a complaint at the first of these fields that the stop has, or else at its top."""
        top, following, *_ = *self._headers[self._number - 1 :], None, None
        lines = (self._file.line_of(name, top, following) for name in names if top)
        try:
            with self._file.at(next(filter(None, lines), top or 0), f"stop {self._number}"):
                yield
        except SettingsError as mistake:
            self._mistakes.append(str(mistake))

    def _stop(self, table: dict[str, Any]) -> Stop:
        self._number += 1
        earlier_mistakes, own = len(self._mistakes), {}
        for typed, value in table.items():
            with self._checking(typed):
                name = known(typed, FIELDS, "field", f"A stop may have {', '.join(FIELDS)}.")
                own[name] = FIELDS[name](Given(name, value, self._file.path.parent, self._content))
        id, captions = own.pop("id", ""), own.pop("caption", None)
        if own.get("play") and "step" not in own and self._standing["step"] is None:
            own["step"] = 0  # from the end there would be nothing to play
        self._standing |= own
        now: dict[str, Any] = self._standing | {"form": form_of(self._standing["shape"])}
        captions = captions or catalogue_captions(id, self._content)
        if len(self._mistakes) == earlier_mistakes:
            self._check_together(now, own, bool(captions))
        if now["page"] and now["page"] not in pages_of(now["screen"]):
            now["page"] = ""  # it was an earlier screen's
        now["play"], now["until"] = now["play"] is not False, _last_step(now["play"])
        cue = Cue(**{field.name: now[field.name] for field in fields(Cue)})
        shown = {name: now[name] for name in Stop._fields if name in now}
        return Stop(id=id, captions=captions, cue=cue, **shown)

    def _check_together(self, now: dict[str, Any], own: dict[str, Any], captioned: bool) -> None:
        """What is wrong only in the light of another field. It is said once, where it arises."""
        form, screen, until = now["form"], now["screen"], _last_step(now["play"])
        with self._checking():
            if not captioned:
                raise ValueError(f'stop {self._number} has no caption. Add caption = "..."')
        with self._checking("size", "shape"):
            if own.keys() & {"size", "shape"} and min(now["size"]) < (side := form.least_side):
                raise ValueError(f"the shape {form.id} needs a size of at least {side}x{side}")
        with self._checking("algorithm", "shape"):
            working = working_on(form)
            if own.keys() & {"algorithm", "shape"} and now["algorithm"] not in working:
                raise ValueError(
                    f"{now['algorithm']} cannot make the shape {form.id}. "
                    f"These can: {', '.join(working)}"
                )
        with self._checking("play", "step"):
            passed = until is not None and (now["step"] is None or now["step"] >= until)
            if own.keys() & {"play", "step"} and passed:
                raise ValueError(
                    f"play = {until} needs a step before {until} to play from. "
                    "For a still, write play = false"
                )
        with self._checking("page"):
            if own.get("page") and own["page"] not in (pages := pages_of(screen)):
                choices = f"It has {', '.join(pages)}" if pages else "It has no pages"
                raise ValueError(f"the screen {screen} has no page {own['page']!r}. {choices}")
        with self._checking("loops"):
            if own.get("loops") and screen != "solve":
                raise ValueError(f"only the screen solve has loops, and this stop is on {screen}")


def _last_step(play: bool | int) -> int | None:
    return None if isinstance(play, bool) else play
