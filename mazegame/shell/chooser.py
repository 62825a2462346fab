"""The keys that change the maze, the language and the theme, on whichever screen."""

from collections.abc import Callable
from math import prod

from mazegame.maze.job import Task
from mazegame.maze.shape import Form, Shape, Size
from mazegame.maze.shapes import FORMS, SQUARE
from mazegame.maze.shaping import shaping
from mazegame.scenes.choice import nearest_preset, presets_of, resized
from mazegame.scenes.visit import Visit
from mazegame.ui.actions import Action, turned
from mazegame.ui.theme import THEMES

INSTANT_ROOMS = 1000  # a larger shape is built between frames, while the old one stays up


class Chooser:
    def __init__(self, visit: Visit, notify: Callable[[str], None]) -> None:
        self._visit, self._notify = visit, notify
        self.building: Task[Shape] | None = None
        self._form, self._size = visit.choice.form, visit.choice.size
        self._forms = list(dict.fromkeys((*FORMS.values(), self._form)))  # with a user's picture
        self._asked_size = self._size  # so that going round the shapes comes back to it
        self._asked_form = self._form
        self.keep_to_line_up()

    def act(self, action: Action, seen: bool) -> None:
        """`seen` is whether this screen shows the chosen size and shape by itself."""
        visit, choice = self._visit, self._visit.choice
        match action:
            case Action.NEW_SEED:
                visit.choose(seed=visit.fresh_seed())
            case Action.SMALLER | Action.LARGER:
                size = resized(
                    self._presets(self._form), self._size, 1 if action is Action.LARGER else -1
                )
                if not seen:
                    self._notify(visit.words("notice.size", width=size[0], height=size[1]))
                self.reshape(self._form, size)
            case Action.NEXT_ALGORITHM:
                visit.turn_algorithm(1)
            case Action.NEXT_SHAPE:
                form, size = self._next_form(), self._asked_size
                if form is self._form:
                    self._notify(self._why_not(choice.algorithm))
                    return
                if not seen:
                    self._notify(visit.words("notice.shape", shape=visit.words(f"shape.{form.id}")))
                if form is not self._asked_form:
                    size = nearest_preset(self._presets(form), size)
                self._build(form, size)
            case Action.LANGUAGE:
                visit.choose(language=turned(visit.languages, choice.language))
                self._notify("")
            case Action.THEME:
                visit.choose(theme=turned(list(THEMES), choice.theme))
            case _ if picked := visit.picks.get(action):
                if picked in visit.working:
                    visit.choose(algorithm=picked)
                else:
                    self._notify(self._why_not(picked))

    def _presets(self, form: Form) -> tuple[Size, ...]:
        return presets_of(form, upright=self._visit.aspect < 1)

    def _next_form(self) -> Form:
        return turned([form for form in self._forms if self._can_make(form)], self._form)

    def _can_make(self, form: Form) -> bool:
        return any(algorithm.works_on(form) for algorithm in self._visit.line_up)

    def keep_to_line_up(self) -> None:
        """Choose another algorithm or shape, if the line-up has not got it or cannot make it."""
        if not (self._can_make(self._form) and self._visit.working):
            self.reshape(SQUARE, self._size)
            self.finish()
        self._leave_what_cannot_work()

    def reshape(self, form: Form, size: Size) -> None:
        if form not in self._forms:
            self._forms.append(form)
        self._asked_form, self._asked_size = form, size
        self._build(form, size)

    def _build(self, form: Form, size: Size) -> None:
        self._form, self._size, choice = form, size, self._visit.choice
        self.building = None if (form, size) == (choice.form, choice.size) else shaping(form, size)
        if self.building and (self.building.done or prod(size) <= INSTANT_ROOMS):
            self.finish()

    def work(self) -> bool:
        if not self.building:
            return False
        if not self.building.work():
            self.finish()
        return True

    def finish(self) -> None:
        if self.building:
            self._visit.choose(shape=self.building.result())
            self.building = None
            self._leave_what_cannot_work()

    def _leave_what_cannot_work(self) -> None:
        visit, left = self._visit, self._visit.choice.algorithm
        if left in visit.working:
            return
        visit.choose(algorithm=visit.working[0])
        if any(algorithm.id == left for algorithm in visit.line_up):
            instead = visit.words("notice.instead", name=visit.words.name(visit.choice.algorithm))
            self._notify(f"{self._why_not(left)}\n{instead}")

    def _why_not(self, algorithm: str) -> str:
        words = self._visit.words
        return words("notice.needs", name=words.name(algorithm), needs=words(f"{algorithm}.needs"))
