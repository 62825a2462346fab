"""A lesson: a row of stops, each a real screen under a caption."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazegame.content.assets import ASSETS
from mazegame.content.cue import Cue
from mazegame.content.words import Words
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


def lesson_to_edit(example: str | None, words: Words) -> str:
    """The starter, or under its notes, a built-in lesson with the captions written in."""
    translated = lesson_file(f"starter.{words.language.partition('-')[0]}")
    starter = (translated if translated.exists() else lesson_file("starter")).read_text("utf-8")
    if example is None:
        return starter

    def caption(id: re.Match[str]) -> str:
        return f"caption = {json.dumps(words(f'lesson.stop.{id[1]}'), ensure_ascii=False)}"

    _, header, stops = lesson_file(example).read_text("utf-8").partition("[[stop]]")
    return starter.partition(header)[0] + header + re.sub('(?m)^id = "(.+)"', caption, stops)
