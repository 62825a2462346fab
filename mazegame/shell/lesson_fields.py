"""The fields of a lesson's stop, and what each may hold."""

import unicodedata
from contextlib import suppress
from typing import Any

from mazegame.algorithms import IDS
from mazegame.content.cue import View
from mazegame.content.folder import NO_CONTENT, Content
from mazegame.content.fonts import spelled_out
from mazegame.content.words import words_in
from mazegame.maze.limits import DEFAULT_SIZE
from mazegame.scenes.scene import scene_type
from mazegame.settings import PARSERS, values
from mazegame.settings.values import Given, Parser
from mazegame.ui.actions import Action
from mazegame.ui.chrome import caption_fits

LESSON_SCREENS = tuple(each.opens.name for each in Action if each.opens and each.opens.in_lessons)
STEPS = range(100_000_000)


def pages_of(screen: str) -> tuple[str, ...]:
    return scene_type(screen).pages


def catalogue_captions(id: str, content: Content) -> dict[str, str]:
    """None at all, unless this is the id of a built-in stop."""
    key = f"lesson.stop.{id}"
    catalogues = (words_in(code, content) for code in content.languages)
    return {words.language: words(key) for words in catalogues if key in words.entries}


def _captions(given: Given) -> dict[str, str]:
    if not isinstance(given.value, dict):
        return {"en": _caption(given)}
    captions = {}
    for typed, text in given.value.items():
        language = values.language(given._replace(name="a caption's language", value=typed))
        if language in captions:
            raise ValueError(f"there are two captions in {language}. Remove one of them")
        captions[language] = _caption(given._replace(name=f"the caption in {language}", value=text))
    return captions


def _caption(given: Given) -> str:
    if not isinstance(given.value, str) or not given.value.strip():
        raise given.must_be("some text in quotes")
    lines = unicodedata.normalize("NFC", given.value).replace("\t", " ").strip().splitlines()
    if missing := (given.content or NO_CONTENT).cannot_draw("".join(lines)):
        raise ValueError(f"{given.name} has {spelled_out(missing)}, which the font cannot draw")
    if not caption_fits(caption := "\n".join(line.strip() for line in lines)):
        raise ValueError(
            f"{given.name} is too long. There is room for two lines, each of about 50 letters or "
            "30 Japanese characters. Shorten it, or spread it over two stops"
        )
    return caption


def _size(given: Given) -> tuple[int, int]:
    if isinstance(given.value, list):
        given = given._replace(value="x".join(map(str, given.value)))
    return values.maze_size(given)


def _step(given: Given) -> int | None:
    if values.tidied(given.value) == "end":
        return None
    with suppress(ValueError):
        return values.number_in(STEPS)(given)
    raise given.must_be('a whole number from 0, or "end"')


def _play(given: Given) -> bool | int:
    with suppress(ValueError):
        return values.switch(given)
    with suppress(ValueError):
        return values.number_in(STEPS[1:])(given)
    raise given.must_be("true, false, or the step to stop at")


FIELDS: dict[str, Parser[Any]] = {
    "caption": _captions,
    "id": lambda given: values.tidied(given.value),
    "screen": values.one_of(LESSON_SCREENS),
    **{name: PARSERS[name] for name in ("algorithm", "algorithms", "seed", "shape")},
    "size": _size,
    "step": _step,
    "play": _play,
    "view": lambda given: View(values.one_of(tuple(View))(given)),
    "page": lambda given: values.tidied(given.value),
    **dict.fromkeys(("solution", "loops", "bare", "telltale"), values.switch),
}
FIRST_STOP: dict[str, Any] = {
    "screen": "watch",
    "algorithm": IDS[0],
    "algorithms": None,
    "seed": 1,
    "shape": "square",
    "size": DEFAULT_SIZE,
    "step": None,
    "view": View.PLAIN,
    "page": "",
    **dict.fromkeys(("play", "solution", "loops", "bare", "telltale"), False),
}
