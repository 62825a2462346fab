"""What counts as a visit, and the little that is noted of each."""

from dataclasses import dataclass, replace
from datetime import datetime

from mazegame.settings import KIOSK_IDLE_SECONDS, Settings
from mazegame.shell.kiosk import Chatter
from mazegame.shell.navigator import Navigator
from mazegame.shell.visit_file import VisitFile
from mazegame.ui.actions import Action


@dataclass(frozen=True)
class _Notes:
    began: datetime
    first_press: float  # by the app's clock, which no one can set back
    last_press: float
    screens: tuple[str, ...] = ()
    language: str = ""
    did_something: bool = False  # more than wake it, as a knock or a bad contact might


class VisitLog:
    def __init__(self, settings: Settings, chatter: Chatter) -> None:
        self.file = VisitFile(settings.visit_log) if settings.visit_log else None
        self._chatter, self._has_reset = chatter, settings.idle_limit > 0
        self._notes: _Notes | None = None
        # Chatter is known for what it is only minutes later, and must then be taken back.
        self._notes_before: dict[float, _Notes | None] = {}  # each run of presses, by its start

    def hear(self, action: Action | None, navigator: Navigator, now: float, waking: bool) -> None:
        """A press that the chatter guard has judged, before it has any effect."""
        self._notes_before = {
            start: self._notes_before.get(start, self._notes) for start in self._chatter.run_starts
        }
        if self._chatter.faulty_since is not None:
            self._notes = self._notes_before[self._chatter.faulty_since]
        elif action not in (Action.STAFF_EXIT, Action.QUIT):
            notes = self._notes or _Notes(datetime.now(), now, now)
            did_something = notes.did_something or bool(action and not waking)
            self._notes = replace(notes, last_press=now, did_something=did_something)
            self.see(navigator)

    def see(self, navigator: Navigator) -> None:
        """Where a visitor's press has led."""
        if self._notes:
            visit, screen = navigator.visit, navigator.screen.opens
            name = screen.name if screen and not visit.in_lesson else str(Action.LESSON)
            screens = tuple(dict.fromkeys((*self._notes.screens, name)))
            self._notes = replace(self._notes, screens=screens, language=visit.choice.language)

    def update(self, now: float) -> None:
        """Where no reset ends a visit, as long a silence does."""
        if (
            not self._has_reset
            and self._notes
            and now > self._notes.last_press + KIOSK_IDLE_SECONDS
        ):
            self.end_visit()

    def end_visit(self) -> None:
        notes, self._notes = self._notes, None
        self._notes_before = dict.fromkeys(self._notes_before)
        if self.file and notes and notes.did_something:
            date, time = f"{notes.began:%Y-%m-%d}", f"{notes.began:%H:%M:%S}"
            seconds = round(notes.last_press - notes.first_press)
            self.file.add((date, time, seconds, " ".join(notes.screens), notes.language))

    def close(self) -> None:
        self.end_visit()
        if self.file:
            self.file.close()
