"""Race: the whole line-up at once, at the same steps a second."""

from mazegame.board import panels
from mazegame.board.legend import draw_legend, finished_marks
from mazegame.board.playback import Playback
from mazegame.board.race_view import RaceView
from mazegame.board.slider import draw_slider
from mazegame.content.cue import View
from mazegame.scenes.scene import Player, Visit
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import TOP_LEFT, Canvas
from mazegame.ui.chrome import Heading, Hint, hint

_REST = (
    hint("new_mazes", Action.NEW_SEED),
    hint("shape", Action.NEXT_SHAPE),
    hint("size", Action.SMALLER, Action.LARGER),
    hint("screens", Action.NEXT_SCREEN),
    hint("menu", Action.CONFIRM),
)
RUNNING_HINTS = (
    hint("play", Action.PLAY),
    hint("step", Action.LEFT, Action.RIGHT),
    hint("speed", Action.SLOWER, Action.FASTER),
    *_REST,
)
FINISHED_HINTS = (
    hint("again", Action.PLAY),
    hint("view", Action.VIEW),
    hint("solution", Action.SOLUTION),
    *_REST,
)


class RaceScene(Player):
    tab = Action.RACE

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.race = visit.race()
        self.boards = RaceView(self.race)
        self.playback = Playback(self.race, visit.reduced_motion)
        self.playback.set_up(step=0, play=True, view=View.DISTANCE)

    def follow(self) -> None:
        race = self.visit.race()
        if race.runners != self.race.runners:
            self.race, self.boards = race, RaceView(race)
            self.playback.load(race)

    def work(self) -> bool:
        return self.race.work()

    def update(self, dt: float) -> bool:
        return self.playback.update(dt) or self.boards.behind

    def heading(self) -> Heading:
        choice, words = self.visit.choice, self.visit.words
        return Heading(
            words("race.title", count=len(self.race.runners)),
            words.seed_and_size(choice.seed, choice.size),
        )

    def hints(self) -> tuple[Hint, ...]:
        return FINISHED_HINTS if self.playback.finished else RUNNING_HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        playback, choice = self.playback, self.visit.choice
        slider, room = area.cut_bottom(40, gap=6)
        draw_slider(canvas, slider, playback)
        if self.bare:
            spare = self.boards.draw(canvas, room, playback, canvas.words, counted=False)
            canvas.section(_draw_dead_ends_note, spare)
            return
        spare = self.boards.draw(canvas, room, playback, canvas.words, choice.algorithm)
        view = playback.view if playback.finished else View.PLAIN
        hurrying = not playback.finished and self.race.hurrying(playback.step)
        named = canvas.words.seed_and_size(choice.seed, choice.size)
        marks = dict.fromkeys(
            mark
            for runner in self.race.runners
            if runner.maze and playback.finished
            for mark in finished_marks(runner.maze, playback.look)
            if mark not in ("start", "goal")
        )
        canvas.section(
            _draw_note, spare, view, hurrying, tuple(marks), "" if canvas.wide else named
        )


def _draw_dead_ends_note(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    canvas.text(box.inset(24, 10), canvas.words("race.dead_end"))


def _draw_note(
    canvas: Canvas, box: Box, view: View, hurrying: bool, marks: tuple[str, ...], seed: str
) -> None:
    words = canvas.words
    canvas.panel(box)
    title, rest = box.inset(24, 10).cut_top(44, gap=6)
    if seed:
        footer, rest = rest.cut_bottom(32)
        canvas.label(footer, seed)
    if view is View.PLAIN:
        canvas.text(title, words("race.hurrying" if hurrying else "race.same_pace"), bold=True)
        canvas.text(rest, words("race.steps_differ"), align=TOP_LEFT)
        return
    canvas.text(title, words(f"view.{view}.name"), bold=True)
    if view is View.DISTANCE:
        scale, rest = rest.cut_top(34, gap=8)
        panels.draw_distance_scale(canvas, scale)
        canvas.text(rest, words("race.flood"), align=TOP_LEFT)
    else:
        draw_legend(canvas, rest.cut_top(96)[0], marks)


SCENE = RaceScene
