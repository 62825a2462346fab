"""What all screens share, from a visitor's first key to the reset."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.content.folder import LANGUAGES, NO_CONTENT, Content
from mazegame.content.words import Words, words_in
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.pupil.notebook import Notebook
from mazegame.scenes.choice import Choice
from mazegame.study.race import Race
from mazegame.study.recording import Making, making_of
from mazegame.ui.actions import DIGITS, TABS, Action, turned
from mazegame.ui.chrome import Heading, Hint
from mazegame.ui.keycaps import Keycaps


@dataclass
class Visit:
    choice: Choice
    chance: Random
    keycaps: Keycaps
    line_up: tuple[Algorithm, ...]
    reduced_motion: bool = False
    kiosk: bool = False
    in_lesson: bool = False
    seconds: float = 0  # since it began
    aspect: float = 16 / 9  # of the screen
    loops: bool = False  # the maze on screen has them, and so has the one that Walk is given
    notebook: Notebook | None = None
    content: Content = NO_CONTENT
    languages: tuple[str, ...] = LANGUAGES  # those on show
    absent: frozenset[Action] = frozenset()  # from this exhibit: no key, hint or menu has them

    @property
    def words(self) -> Words:
        return words_in(self.choice.language, self.content, self.languages)

    def choose(self, **changes: Any) -> None:
        self.choice = replace(self.choice, **changes)

    def has(self, action: Action) -> bool:
        if action is Action.NEXT_ALGORITHM:
            return len(self.line_up) > 1
        return action not in self.absent

    def useful(self, hints: tuple[Hint, ...]) -> tuple[Hint, ...]:
        """Without those for changing the algorithm, if there is no other."""
        alone = not self.has(Action.NEXT_ALGORITHM)
        return tuple(each for each in hints if not (alone and each.text in ("algorithm", "maker")))

    @property
    def tabs(self) -> tuple[Action, ...]:
        return tuple(filter(self.has, TABS))

    @property
    def built_in(self) -> tuple[Algorithm, ...]:
        """The line-up without a pupil's algorithm, whose mazes are not to be had at once."""
        return tuple(each for each in self.line_up if each.id in BY_ID)

    @property
    def algorithm(self) -> Algorithm:
        return self.algorithm_called(self.choice.algorithm)

    def algorithm_called(self, id: str) -> Algorithm:
        return next(algorithm for algorithm in self.line_up if algorithm.id == id)

    @property
    def working(self) -> list[str]:
        """Those of the line-up that work on the chosen shape."""
        return [each.id for each in self.line_up if each.works_on(self.choice.form)]

    def turn_algorithm(self, by: int) -> None:
        self.choose(algorithm=turned(self.working, self.choice.algorithm, by))

    @property
    def picks(self) -> dict[Action, str]:
        """The algorithm that each digit picks."""
        return {digit: each.id for digit, each in zip(DIGITS, self.line_up, strict=False)}

    def number_of(self, algorithm: str) -> str:
        """Its digit, or nothing if it comes after the first ten."""
        return "".join(DIGITS[digit] for digit, id in self.picks.items() if id == algorithm)

    def fresh_seed(self) -> int:
        return self.chance.choice(SHORT_SEEDS)

    def recording(self) -> Making:
        return making_of(self.algorithm, self.choice.shape, self.choice.seed)

    def race(self) -> Race:
        return Race(self.line_up, self.choice.shape, self.choice.seed)

    def heading_for(self, algorithm: str, subtitle: str = "") -> Heading:
        """Its number and name, and unless told otherwise, what else it is called."""
        subtitle = subtitle or self.words(f"{algorithm}.alias")
        return Heading(self.words.name(algorithm), subtitle, self.number_of(algorithm))

    def caps_for(self, *actions: Action) -> tuple[str, ...]:
        """The keycap of each, or nothing if one of them has no key."""
        return self.keycaps.of(actions, self.choice.language)

    def key_for(self, action: Action) -> str:
        """What to call this action's key, or nothing if it has none."""
        return "".join(self.caps_for(action))
