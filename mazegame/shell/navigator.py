"""One visit: which screen is up, what lies over it, and where each action goes."""

from pathlib import Path

from mazegame.algorithms import Algorithm
from mazegame.content.lesson import LESSONS, Stop
from mazegame.scenes.key_overview import KeyOverview
from mazegame.scenes.menu import Menu
from mazegame.scenes.scene import PLAYBACK_ACTIONS, Dialog, Scene, scene_type
from mazegame.scenes.seed_entry import SeedEntry
from mazegame.scenes.visit import Visit
from mazegame.shell.chooser import Chooser
from mazegame.shell.lesson_file import stops_of
from mazegame.shell.line_up import line_up_at
from mazegame.shell.memory import Sweeper
from mazegame.shell.pupils_desk import PupilsDesk
from mazegame.ui.actions import PAGING, PLACES, SCREENS, TABS, Action, turned

FOR_THE_APP = frozenset({Action.SAVE_PICTURE, Action.FULLSCREEN, Action.QUIT})
NOTICE_SECONDS = 4


class Navigator:
    def __init__(self, visit: Visit, first: str, lesson: str | Path = LESSONS[0]) -> None:
        self.visit, self._lesson = visit, lesson
        self._usual_line_up = self._line_up = visit.line_up
        self.dialog: Dialog | None = None
        self.stop = 0  # remembered outside the lesson, so that it can be resumed
        self.blank = False
        self.notice, self._notice_left = "", 0.0
        self._kept: dict[Action, Scene] = {}
        self.chooser = Chooser(visit, self.notify)
        self.sweeper = Sweeper(visit.choice)
        self._desk = PupilsDesk(visit, self.notify)
        self._home = next(filter(visit.has, PLACES.values()))  # or the only place that there is
        self._begin_at(PLACES[first])

    def _begin_at(self, wanted: Action) -> None:
        place = wanted if self.visit.has(wanted) else self._home
        self._go(place if place.opens else Action.WATCH)
        if place is Action.LESSON:
            self._go_to_stop(0)
        elif place is not wanted:
            self.scene.welcome()

    def _go(self, to: Action) -> None:
        to = self._desk.screen_for(to)
        assert to.opens
        if to is not Action.WALK:
            self.visit.loops = False
        self.screen, self.alone = to, False
        self.way_back = self._desk.way_back_from(to) or self._home
        if self.visit.in_lesson and not to.opens.in_lessons:
            self._leave_lesson()
        self.scene: Scene = self._kept.get(to) or scene_type(to.opens.name)(self.visit)
        if to.opens.kept:
            self._kept[to] = self.scene
        self._follow()

    def _follow(self) -> None:
        if self.sweeper.follow(self.visit.choice):  # a screen that waits would hold the old maze
            self._kept = {
                to: scene
                for to, scene in self._kept.items()
                if scene is self.scene or not scene.shows_choice
            }
        self.scene.follow()

    @property
    def stops(self) -> tuple[Stop, ...]:
        return stops_of(self._lesson, self.visit.content)

    def _go_to_stop(self, number: int) -> None:
        self.stop, self.visit.in_lesson = number, True
        stop = self.stops[number]
        self._change_line_up(line_up_at(stop, self._usual_line_up))
        self.visit.choose(algorithm=stop.algorithm, seed=stop.seed)
        self.chooser.reshape(stop.form, stop.size)
        self.chooser.finish()
        self.chooser.keep_to_line_up()
        self._go(SCREENS[stop.screen])
        self.scene.stage(stop.cue)
        self.notify("")

    def _turn_stop(self, by: int) -> None:
        """Past the last stop comes the first, but only for one who has been told so."""
        offer = self.visit.words("lesson.again")
        if self.stop + by < len(self.stops):
            self._go_to_stop(max(0, self.stop + by))
        elif self.notice == offer:
            self._go_to_stop(0)
        else:
            self.notify(offer)

    def _leave_lesson(self) -> bool:
        """True if that changed the line-up."""
        self.visit.in_lesson = False
        if self.stop == len(self.stops) - 1:
            self.stop = 0  # ready for the next class
        changed = self._change_line_up(self._usual_line_up)
        self.chooser.keep_to_line_up()
        return changed

    def _end_lesson(self) -> None:
        changed = self._leave_lesson()
        if not self.visit.has(self.screen):  # a lesson brings the screens that it needs
            self._go(self._home)
        elif changed:
            self._go(self.screen)

    def _change_line_up(self, line_up: tuple[Algorithm, ...]) -> bool:
        if changed := line_up != self._line_up:
            self.visit.line_up = self._line_up = line_up
            self._kept = {to: scene for to, scene in self._kept.items() if to not in TABS}
        return changed

    def notify(self, text: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notice, self._notice_left = text, seconds

    def act(self, action: Action) -> Action | None:
        """Carry out an action, or hand it back if it concerns the window or the disk."""
        if not self.visit.has(action):
            self.blank = False
            return None
        if self.blank:
            self.blank = False
            return action if action is Action.QUIT else None
        before = self.screen, self.dialog, self.notice
        left = self._offer_to_dialog(self.dialog, action) if self.dialog else action
        if left is Action.CONFIRM and self.alone:  # with one button, this is the way back
            left = Action.BACK
        if left and not (self.visit.in_lesson and left in PAGING):
            left = self.scene.act(left)
            can_watch = self.screen is Action.COMPARE and self.visit.has(Action.WATCH)
            if left in PLAYBACK_ACTIONS and can_watch:
                self._go(Action.WATCH)
                left = self.scene.act(left)
        if left:
            self.chooser.act(left, self.scene.shows_choice)
            self._move(left)
        self._follow()
        if before[:2] != (self.screen, self.dialog) and before[2] == self.notice:
            self.notice = ""  # it was about what is no longer there
        return left if left in FOR_THE_APP else None

    def _offer_to_dialog(self, dialog: Dialog, action: Action) -> Action | None:
        answer = dialog.act(action)
        if answer and not dialog.keeps_open(answer):
            self.dialog = None
        return None if answer is Action.BACK else answer

    def _move(self, action: Action) -> None:
        visit = self.visit
        match action:
            case Action.BACK | Action.MAZE_ALONE if self.alone:
                self.alone = False
                self.notify("")
            case Action.MAZE_ALONE if self.scene.can_be_alone:
                self.alone = True
                if not visit.kiosk:  # where it is said for as long as this lasts
                    key = visit.key_for(action) or visit.key_for(Action.CONFIRM)
                    self.notify(visit.words("notice.alone", key=key), seconds=2)
            case Action.BACK | Action.END_LESSON if visit.in_lesson:
                if visit.has(Action.END_LESSON):
                    self._end_lesson()
            case Action.BACK if self.way_back is not self.screen:
                self._go(self.way_back)
            case Action.CONFIRM | Action.MENU:
                self.dialog = Menu(visit, self.screen, self.scene)
            case Action.NEXT_SCREEN | Action.PREVIOUS_SCREEN:
                by = 1 if action is Action.NEXT_SCREEN else -1
                tabs, tab = visit.tabs, self.scene.tab
                on_a_tab = tab in tabs and self.screen is not Action.HOME
                self._go(turned(tabs, tab, by) if on_a_tab else tabs[0 if by == 1 else -1])
            case Action.ENTER_SEED:
                self.dialog = SeedEntry(visit)
            case Action.HELP:
                self.dialog = KeyOverview(visit, self.scene)
            case Action.LESSON:
                self._go_to_stop(self.stop)
            case Action.RESTART_LESSON if visit.in_lesson:
                self._go_to_stop(0)
            case Action.BLANK:
                self.blank = visit.in_lesson
            case _ if action in PAGING and visit.in_lesson:
                self._turn_stop(PAGING[action])
            case _ if action.opens and action is not self.screen and visit.has(action):
                came_from = self.screen
                self._go(action)
                if action is Action.WALK:
                    self.way_back = came_from
                if came_from in (Action.HOME, Action.GAME):
                    self.scene.welcome()

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if not self.blank:
            (self.dialog or self.scene).hold(action, seconds, dt)

    def work(self) -> bool:
        if not self.chooser.work():
            return self.scene.work()
        if not self.chooser.building:
            self._follow()
        return True

    def update(self, dt: float) -> bool:
        self.visit.seconds += dt
        self._notice_left -= dt
        expired = bool(self.notice) and self._notice_left <= 0
        if expired:
            self.notice = ""
        if changed := self._desk.update(dt, self.screen):
            self._follow()
        return (not self.blank and self.scene.update(dt)) or expired or changed
