"""Guide: illustrated pages, drawn with the real board."""

from typing import NamedTuple

from mazegame import solvers
from mazegame.algorithms import BY_ID
from mazegame.board.maze_view import draw_playback
from mazegame.board.playback import Playback
from mazegame.board.solver_view import Stage, draw_solving
from mazegame.content.cue import Cue, View
from mazegame.maze.job import finish
from mazegame.maze.shapes import FORMS
from mazegame.maze.shaping import shape_of
from mazegame.scenes.guide.text import draw_guide_text
from mazegame.scenes.scene import SEED_ACTIONS, Scene, Visit
from mazegame.study.contest import finishing
from mazegame.study.recording import Making
from mazegame.study.solving import Solving
from mazegame.ui.actions import PAGING, SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import CENTRE, Canvas
from mazegame.ui.chrome import Heading, Hint, hint

REST_SECONDS = 4  # a finished demonstration stays this long before it starts again
SMALL, MEDIUM = (6, 4), (10, 7)


class Demo(NamedTuple):
    algorithm: str
    size: tuple[int, int] = MEDIUM
    view: View = View.PLAIN
    solution: bool = False
    live: bool = True
    caption: str = ""  # an entry of the catalogues
    shape: str = "square"
    solver: str = ""  # to show it being solved, and not being made
    loops: bool = False


PAGES: dict[str, tuple[Demo, ...]] = {
    "use": (Demo("backtracker"),),
    "screens": (Demo("kruskal", view=View.DISTANCE),),
    "perfect": (Demo("wilson", SMALL, solution=True, live=False),),
    "families": (
        Demo("backtracker", SMALL, caption="family.dig"),
        Demo("kruskal", SMALL, caption="family.join"),
        Demo("wall-extending", SMALL, caption="family.build"),
    ),
    "colours": (Demo("backtracker", solution=True),),
    "signs": (Demo("wilson", SMALL), Demo("sidewinder", SMALL), Demo("aldous-broder", SMALL)),
    "tree": (
        Demo("prim", SMALL, live=False, caption="view.plain.name"),
        Demo("prim", SMALL, View.TREE, live=False, caption="view.tree.name"),
    ),
    "uniform": (
        Demo("binary-tree", (16, 10), View.DISTANCE, live=False, caption="guide.uniform.biased"),
        Demo("wilson", (16, 10), View.DISTANCE, live=False, caption="guide.uniform.uniform"),
    ),
    "shapes": (
        Demo("backtracker", (8, 6), caption="shape.hexagon", shape="hexagon"),
        Demo("prim", (11, 4), caption="shape.triangle", shape="triangle"),
        Demo("kruskal", (9, 7), caption="shape.circle", shape="circle"),
    ),
    **{algorithm: (Demo(algorithm),) for algorithm in BY_ID},
    **{solver: (Demo("kruskal", solver=solver),) for solver in solvers.IDS},
    "loops": tuple(
        Demo("kruskal", caption=f"{solver}.name", solver=solver, loops=True)
        for solver in ("depth-first", "breadth-first", "dead-end-filling")
    ),
    "uses": (
        Demo("prim", (12, 8), caption="guide.uses.maps", solver="a-star", loops=True),
        Demo(
            "kruskal",
            (8, 6),
            caption="guide.uses.networks",
            shape="circle",
            solver="breadth-first",
            loops=True,
        ),
        Demo("wilson", (8, 6), caption="guide.uses.games", shape="hexagon", solver="depth-first"),
    ),
}
HINTS = (
    hint("page", Action.LEFT, Action.RIGHT),
    hint("play", Action.PLAY),
    hint("new_maze", Action.NEW_SEED),
    hint("screens", Action.NEXT_SCREEN),
    hint("menu", Action.CONFIRM),
)


def _recording_of(demo: Demo, seed: int) -> Making | Solving:
    making = Making(BY_ID[demo.algorithm], shape_of(FORMS[demo.shape], demo.size), seed)
    if demo.solver:
        return Solving(solvers.BY_ID[demo.solver], finish(finishing(making, demo.loops)))
    return making


class Guide(Scene):
    tab = Action.GUIDE
    pages = tuple(PAGES)
    shows_choice = False
    offers = SEED_ACTIONS | {Action.PLAY}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._open("use")

    def _open(self, page: str) -> None:
        self.page, self._seed = page, self.visit.choice.seed
        self.paused, self._rested = False, 0.0
        self.demos: list[tuple[Demo, Making | Solving, Playback]] = []
        for demo in PAGES[page]:
            recording = _recording_of(demo, self._seed)
            playback = Playback(recording, self.visit.reduced_motion)
            playback.set_up(0 if demo.live else None, demo.live, demo.view, demo.solution)
            playback.doublings = 1 if demo.solver else 0
            self.demos.append((demo, recording, playback))

    def follow(self) -> None:
        if self.visit.choice.seed != self._seed:
            self._open(self.page)

    def act(self, action: Action) -> Action | None:
        pages = list(PAGES)
        if by := (SIDEWAYS | UPRIGHT | PAGING).get(action):
            self._open(turned(pages, self.page, by))
        elif action in (Action.FIRST_STEP, Action.LAST_STEP):
            self._open(pages[0 if action is Action.FIRST_STEP else -1])
        elif (picked := self.visit.picks.get(action)) in PAGES:
            self._open(picked)
            return action if picked in self.visit.working else None
        elif action is Action.PLAY:
            self.paused = not self.paused
        else:
            return action
        return None

    def update(self, dt: float) -> bool:
        if self.paused:
            return False
        moved = [playback.update(dt) for _, _, playback in self.demos]
        if any(demo.live for demo, _, _ in self.demos):
            self._rested += dt * all(playback.finished for _, _, playback in self.demos)
            if self._rested > REST_SECONDS:
                self._open(self.page)
                return True
        return any(moved)

    def stage(self, cue: Cue) -> None:
        self._open(cue.page or self.pages[0])

    def page_shown(self) -> object:
        return self.page

    def heading(self) -> Heading:
        if self.page in BY_ID or self.page in solvers.BY_ID:
            return self.visit.heading_for(self.page)
        return Heading(self.visit.words(f"guide.{self.page}.title"))

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        dots, rest = area.cut_bottom(24, gap=14)
        canvas.section(_draw_dots, dots, self.page)
        several = len(self.demos) > 1
        if canvas.upright:
            text, pictures = rest.cut_bottom(520 if several else 800, gap=30)
            places = pictures.rows(len(self.demos), gap=20)
        elif several:
            text, pictures = rest.cut_bottom(370, gap=20)
            places = pictures.columns(len(self.demos), gap=36)
        else:
            text, pictures = rest.cut_right(rest.w * (0.47 if canvas.wide else 0.56), gap=40)
            places = [pictures]
        for (demo, recording, playback), place in zip(self.demos, places, strict=True):
            if demo.caption:
                caption, place = place.cut_top(44, gap=6)
                canvas.text(caption, canvas.words(demo.caption), align=CENTRE, bold=True)
            if isinstance(recording, Solving):
                draw_solving(canvas, place, recording, Stage(playback.step, playback.glide))
            else:
                draw_playback(canvas, place, recording, playback)
        canvas.section(draw_guide_text, text, self.page, self.visit.keycaps)


def _draw_dots(canvas: Canvas, box: Box, current: str) -> None:
    for page, cell in zip(
        PAGES, box.middle(len(PAGES) * 36, box.h).columns(len(PAGES)), strict=True
    ):
        side, colour = (22, canvas.theme.working) if page == current else (12, canvas.theme.dim)
        canvas.sprite(square_at(cell.centre, side), "disc", colour)


SCENE = Guide
