"""Play: five mazes, each made before your eyes, and a race against the robot in each."""

from enum import Enum, auto

from mazegame.algorithms import BY_ID
from mazegame.board.buttons import Button, Buttons
from mazegame.board.cast import MAKERS
from mazegame.board.maze_view import draw_playback
from mazegame.board.pilot import Pilot
from mazegame.board.playback import Playback
from mazegame.board.signs import ARROW_OF
from mazegame.content.cue import View
from mazegame.games.levels import LEVELS, Heat, choosing_maze, levels_for
from mazegame.maze.job import Task
from mazegame.scenes.game import AGAIN, ARROWS, Game
from mazegame.scenes.play import view
from mazegame.scenes.visit import Visit
from mazegame.study.recording import Making
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Hint, hint

MAKING_SECONDS, SHOWING_SECONDS = 2.6, 16
SHOWN_REST_SECONDS = 1.5
LARGEST_ROOM = 176  # units


class Part(Enum):
    MAKING = auto()
    RACING = auto()
    GOAL = auto()
    SHOWING = auto()  # how it was made, slowly
    END = auto()


class Paced:
    """A recording that is played in a set time."""

    complete = True

    def __init__(self, making: Making, seconds: float) -> None:
        self.length, self._seconds = making.length, seconds

    def pace(self, step: int) -> float:
        return self.length / self._seconds

    def milestones(self) -> list[int]:
        return []


class Play(Game):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.begin()

    def begin(self) -> None:
        self.heats: list[Heat] = []
        self._levels = levels_for(self.visit.built_in)
        self._mazes = [
            Task(choosing_maze(level, self.visit.fresh_seed())) for level in self._levels
        ]
        self._next_maze()

    def _next_maze(self) -> None:
        number = len(self.heats)
        maze = self._mazes[number].result()
        self.heat = Heat(self._levels[number], maze)
        self.heats.append(self.heat)
        self.pilot = Pilot(self.heat.walker, self.calm)
        self.making = Making(BY_ID[maze.algorithm], maze.layout, maze.seed)
        self._replay(Part.MAKING, MAKING_SECONDS)

    def _replay(self, part: Part, seconds: float) -> None:
        # At full tilt the maker jumps from room to room, since gliding so fast would flicker.
        self.playback = Playback(Paced(self.making, seconds), self.calm or part is Part.MAKING)
        self.playback.set_up(0, True, View.PLAIN)
        self._turn_to(part)

    def _turn_to(self, part: Part) -> None:
        self.part, self.seconds, self.buttons = part, 0, None
        if part is Part.GOAL:
            maker = MAKERS[self.making.algorithm.family]
            self.buttons = Buttons(
                Button("next", "onward"), Button("how", maker, "again"), *self.home_button
            )
        elif part is Part.END:
            dig = [Button("dig", "mole")] if self.visit.has(Action.DIG) else []
            self.buttons = Buttons(*dig, AGAIN, *self.home_button)

    def act(self, action: Action) -> Action | None:
        skips = action in ARROW_OF or action in (Action.CONFIRM, Action.PLAY)
        if skips and self.part in (Part.MAKING, Part.SHOWING):
            self._end_replay()
            return None
        return super().act(action)

    def _end_replay(self) -> None:
        self._turn_to(Part.RACING if self.part is Part.MAKING else Part.GOAL)

    def steer(self, action: Action) -> None:
        self.pilot.act(action)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if self.part is Part.RACING and not self.pause:
            self.pilot.hold(action, min(seconds, self.seconds))

    def take(self, button: str) -> Action | None:
        match button:
            case "next" if len(self.heats) < len(LEVELS):
                self._next_maze()
            case "next":
                self._turn_to(Part.END)
            case "how":
                self._replay(Part.SHOWING, SHOWING_SECONDS)
            case "dig":
                return Action.DIG
        return None

    def work(self) -> bool:
        return any(task.work() for task in self._mazes)

    def advance(self, dt: float) -> None:
        if self.part in (Part.MAKING, Part.SHOWING):
            self.playback.update(dt)
            shown = self.seconds > SHOWING_SECONDS + SHOWN_REST_SECONDS
            if self.playback.finished and (self.part is Part.MAKING or shown):
                self._end_replay()
            return
        self.pilot.update(dt)
        self.heat.run_robot(dt)
        if self.part is Part.RACING and self.heat.walker.arrived:
            self._turn_to(Part.GOAL)

    @property
    def playing(self) -> bool:
        return self.part is Part.SHOWING

    def page_shown(self) -> object:
        return self.heat, self.part is Part.SHOWING, self.part is Part.END

    def steering_hints(self) -> tuple[Hint, ...]:
        if self.part is Part.RACING:
            return super().steering_hints()
        return (hint("skip", *ARROWS),)

    def draw_game(self, canvas: Canvas, area: Box) -> None:
        if self.part is Part.END:
            buttons, rest = area.cut_bottom(250, gap=44)
            view.draw_ending(canvas, rest, self.heats, self.seconds, self.calm)
            self.draw_buttons(canvas, buttons)
            return
        score, maker, room, side = view.split(canvas, area)
        *_, width, height = self.making.shape.bounds
        room = room.middle(min(room.w, width * LARGEST_ROOM), min(room.h, height * LARGEST_ROOM))
        replaying = self.part in (Part.MAKING, Part.SHOWING)
        view.draw_score(canvas, score, self.heats)
        view.draw_maker(
            canvas, maker, self.making.algorithm, self.seconds, replaying and not self.calm
        )
        if self.part is Part.SHOWING:
            view.draw_rule(canvas, side, self.making.algorithm)
        elif self.part is Part.GOAL:
            self.draw_buttons(canvas, view.draw_verdict(canvas, side, self.heat))
        else:
            view.draw_racers(canvas, side, self.heat, self.seconds, self.calm)
        if replaying:
            draw_playback(canvas, room, self.making, self.playback)
        elif self.part is Part.RACING:
            view.draw_race(canvas, room, self.heat, self.pilot, self.seconds, self.calm)
        else:
            view.draw_goal(canvas, room, self.heat, self.seconds, self.calm)


SCENE = Play
