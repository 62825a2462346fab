"""A lesson: a row of stops, each a real screen under a caption."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazegame.content.assets import ASSETS
from mazegame.content.cue import Cue
from mazegame.maze.shape import Form, Size

LESSONS = ("making", "solving")


class Stop(NamedTuple):
    id: str  # in a built-in lesson, whose captions are the entries `lesson.stop.<id>`
    captions: Mapping[str, str]  # by language
    screen: str
    algorithm: str
    algorithms: tuple[str, ...] | None  # none leaves the line-up as it is outside the lesson
    form: Form
    size: Size
    seed: int
    cue: Cue

    def caption(self, language: str) -> str:
        """In that language, or the one it is a form of, or English, or whichever there is."""
        nearest = (language, language.partition("-")[0], "en", *self.captions)
        return next(self.captions[code] for code in nearest if code in self.captions)


def lesson_file(name: str) -> Path:
    return ASSETS / "lessons" / f"{name}.toml"
