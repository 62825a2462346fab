"""Dig: you are the algorithm. Then walk what you made, send the robot in, or be a coin."""

from mazegame.board.buttons import Button, Buttons
from mazegame.maze.shapes import FORMS, SQUARE
from mazegame.maze.shaping import shape_of
from mazegame.scenes.dig.acts import Act, Made, Sending, Walking
from mazegame.scenes.dig.digging import Digging
from mazegame.scenes.dig.tossing import Tossing
from mazegame.scenes.game import ARROWS, RESUME, Game
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import Hint, caps_width, draw_caps, hint

# Each shape, with its size on a screen that lies and on one that stands upright.
ROCKS = (
    ("square", (9, 5), (6, 7)),
    ("hexagon", (8, 5), (5, 8)),
    ("circle", (7, 6), (7, 6)),
    ("triangle", (13, 4), (9, 6)),
)
COIN_SIZES = (7, 4), (5, 6)
CARRY_ON = Button("carry_on", "mole", "hurry")
AFTERWARDS = (
    *(Button("walk", "chick"), Button("robot", "robot")),
    *(Button("coin", "be_coin"), Button("dig_again", "mole", "new_rock")),
)


class Dig(Game):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.begin()

    def begin(self) -> None:
        self._rocks_dug = 0
        self._dig()

    def _dig(self) -> None:
        form, lying, upright = ROCKS[self._rocks_dug % len(ROCKS)]
        size = upright if self.visit.aspect < 1 else lying
        self._rocks_dug += 1
        self._turn_to(Digging(shape_of(FORMS[form], size), self.visit.fresh_seed(), self.calm))

    def _turn_to(self, act: Act) -> None:
        self.now, self.seconds, self.buttons = act, 0, None
        if isinstance(act, Made):
            has_coin = any(each.id == "binary-tree" for each in self.visit.line_up)
            offers = (each for each in AFTERWARDS if has_coin or each.id != "coin")
            self._maze, self.buttons = act.maze, Buttons(*offers, *self.home_button)
            # Taking each as it comes goes through them all.
            self.buttons.cursor = {"walked": 1, "solved": 2, "tossed": 3}.get(act.how, 0)

    def pause_buttons(self) -> tuple[Button, ...]:
        return (RESUME, CARRY_ON) if self.now.can_carry_on else (RESUME,)

    def steer(self, action: Action) -> None:
        self.now.steer(action)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if not self.pause:
            self.now.hold(action, min(seconds, self.seconds))

    def take(self, button: str) -> None:
        match button:
            case "carry_on":
                self.now.carry_on(True)
            case "walk":
                self._turn_to(Walking(self._maze, self.calm))
            case "robot":
                self._turn_to(Sending(self._maze, self.calm))
            case "coin":
                shape = shape_of(SQUARE, COIN_SIZES[self.visit.aspect < 1])
                self._turn_to(Tossing(shape, self.visit.fresh_seed(), self.calm))
            case "dig_again":
                self._dig()

    def advance(self, dt: float) -> None:
        if made := self.now.update(dt):
            self._turn_to(made)

    def page_shown(self) -> object:
        return self.now

    def steering_hints(self) -> tuple[Hint, ...]:
        if isinstance(self.now, Sending):
            return (hints.PAUSE,)
        if isinstance(self.now, Walking):
            return super().steering_hints()
        arrows = (Action.UP, Action.LEFT) if isinstance(self.now, Tossing) else ARROWS
        return hint("dig", *arrows), hint("carry_on", Action.PLAY), hints.PAUSE

    def draw_game(self, canvas: Canvas, area: Box) -> None:
        line, rest = area.cut_top(190 if canvas.upright else 100, gap=14)
        size = 56 if canvas.wide else 50
        canvas.text(line, canvas.words(f"dig.{self.now.line}"), size, align=CENTRE, bold=True)
        if self.buttons:
            buttons, rest = rest.cut_bottom(220, gap=40)
            self.draw_buttons(canvas, buttons.inset(8, 0))
        self.now.draw(canvas, rest, self.seconds)
        if self.now.can_carry_on:
            self._draw_hurry_key(canvas, rest)

    def _draw_hurry_key(self, canvas: Canvas, box: Box) -> None:
        if caps := self.visit.caps_for(Action.PLAY):
            icon, key = box.cut_right(170)[0].cut_bottom(130)[0].cut_top(76, gap=8)
            canvas.drawing(icon, "hurry")
            draw_caps(canvas, key.middle(min(key.w, caps_width(canvas, caps)), key.h), caps)


SCENE = Dig
