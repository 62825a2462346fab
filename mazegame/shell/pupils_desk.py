"""Keeps the pupil's algorithm in the line-up: its latest version, while that makes a maze."""

from collections.abc import Callable

from mazegame.algorithms import BY_ID
from mazegame.pupil.algorithm import ID
from mazegame.scenes.visit import Visit
from mazegame.ui.actions import TABS, Action

# To stand in on a shape that no other of the line-up can make.
ALWAYS_AT_HAND = BY_ID["backtracker"]


class PupilsDesk:
    def __init__(self, visit: Visit, notify: Callable[[str], None]) -> None:
        self._visit, self._notify = visit, notify
        self._stand_in: str | None = None  # chosen for the pupil when theirs had to sit out
        self._just_begun = True

    def screen_for(self, wanted: Action) -> Action:
        """A pupil's algorithm is watched on the Code screen."""
        is_theirs = wanted is Action.WATCH and self._visit.choice.algorithm == ID
        return Action.CODE if is_theirs else wanted

    def way_back_from(self, screen: Action) -> Action | None:
        return Action.CODE if self._visit.notebook and screen in TABS else None

    def update(self, dt: float, screen: Action) -> bool:
        """True if the line-up or the choice has changed."""
        visit, notebook = self._visit, self._visit.notebook
        if not notebook:
            return False
        before = visit.line_up, visit.choice
        saved = notebook.update(dt)
        failed = notebook.algorithm.has_failed(visit.choice.shape, visit.choice.seed)
        visit.line_up = tuple(each for each in visit.line_up if each.id != ID)
        if not visit.in_lesson:  # whose captions speak of the ten alone
            if all(each.needs_rows for each in visit.line_up):
                visit.line_up += (ALWAYS_AT_HAND,)
            visit.line_up += (notebook.sitting_out if failed else notebook.algorithm,)

        if ID not in visit.working:
            self._find_a_stand_in(tell=screen is not Action.CODE)
        elif (
            screen is Action.CODE
            or (self._just_begun and screen is not Action.WATCH)
            or (saved and visit.choice.algorithm == self._stand_in)
        ):
            self._stand_in = None
            visit.choose(algorithm=ID)
        self._just_begun = False
        return before != (visit.line_up, visit.choice)

    def _find_a_stand_in(self, tell: bool) -> None:
        visit, words = self._visit, self._visit.words
        if visit.choice.algorithm == ID:
            self._stand_in = visit.working[0]
            visit.choose(algorithm=self._stand_in)
            if tell:
                instead = words("notice.instead", name=words.name(self._stand_in))
                self._notify(f"{words('code.sits_out')}\n{instead}")
