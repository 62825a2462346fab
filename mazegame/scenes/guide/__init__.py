"""Guide: illustrated pages, drawn with the real board."""

from mazegame import solvers
from mazegame.algorithms import BY_ID
from mazegame.algorithms.algorithm import Family
from mazegame.board.cast import MAKERS, draw_character
from mazegame.board.maze_view import draw_playback
from mazegame.board.playback import Playback
from mazegame.board.solver_view import Stage, draw_solving
from mazegame.content.cue import Cue
from mazegame.scenes.guide.pages import PAGES, Demo, pages_for, recording_of, screens_to_know
from mazegame.scenes.guide.text import KEYS_TO_KNOW, draw_guide_text
from mazegame.scenes.scene import SEED_ACTIONS, Scene
from mazegame.scenes.visit import Visit
from mazegame.study.recording import Making
from mazegame.study.solving import Solving
from mazegame.ui import hints
from mazegame.ui.actions import PAGING, SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import BODY, CENTRE, Canvas
from mazegame.ui.chrome import Heading, Hint, hint

REST_SECONDS = 4  # a finished demonstration stays this long before it starts again
HINTS = (
    hint("page", Action.LEFT, Action.RIGHT),
    hints.PLAY,
    hints.NEW_MAZE,
    hints.SCREENS,
    hints.MENU,
)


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
        self._pages, line_up = pages_for(self.visit), self.visit.built_in
        if page not in self._pages:  # a lesson may ask for any
            self._pages, line_up = list(PAGES), tuple(BY_ID.values())
        for demo in PAGES[page]:
            recording = recording_of(demo, line_up, self._seed)
            playback = Playback(recording, self.visit.reduced_motion)
            playback.set_up(0 if demo.live else None, demo.live, demo.view, demo.solution)
            playback.doublings = 1 if demo.solver else 0
            self.demos.append((demo, recording, playback))

    def follow(self) -> None:
        if self.visit.choice.seed != self._seed:
            self._open(self.page)

    def act(self, action: Action) -> Action | None:
        pages = self._pages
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
            if all(playback.finished for _, _, playback in self.demos):
                self._rested += dt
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
        canvas.section(_draw_dots, dots, tuple(self._pages), self.page)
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
            if self.page == "families" and isinstance(recording, Making):
                caption, place = place.cut_top(72, gap=6)
                _draw_family(canvas, caption, recording.algorithm.family, demo.caption)
            elif demo.caption:
                caption, place = place.cut_top(44, gap=6)
                canvas.text(caption, canvas.words(demo.caption), align=CENTRE, bold=True)
            if isinstance(recording, Solving):
                draw_solving(canvas, place, recording, Stage(playback.step, playback.glide))
            else:
                draw_playback(canvas, place, recording, playback)
        canvas.section(
            draw_guide_text,
            text,
            self.page,
            self.visit.keycaps,
            self.visit.useful(KEYS_TO_KNOW),
            screens_to_know(self.visit),
        )


def _draw_family(canvas: Canvas, box: Box, family: Family, caption: str) -> None:
    name = canvas.words(caption)
    width = box.h + 14 + canvas.width_of(name, BODY, bold=True)
    face, text = box.middle(min(box.w, width), box.h).cut_left(box.h, gap=14)
    draw_character(canvas, face, MAKERS[family])
    canvas.text(text, name, bold=True)


def _draw_dots(canvas: Canvas, box: Box, pages: tuple[str, ...], current: str) -> None:
    cells = box.middle(len(pages) * 36, box.h).columns(len(pages))
    for page, cell in zip(pages, cells, strict=True):
        side, colour = (22, canvas.theme.working) if page == current else (12, canvas.theme.dim)
        canvas.sprite(square_at(cell.centre, side), "disc", colour)


SCENE = Guide
