"""Compare: the mazes of one seed, in figures."""

from mazegame.board.board import draw_board
from mazegame.board.frame import window_round
from mazegame.board.panels import draw_bar
from mazegame.board.picture import walls_picture
from mazegame.content.cue import Cue
from mazegame.maze.maze import Maze
from mazegame.scenes.scene import Scene, Visit
from mazegame.study.recording import Making
from mazegame.study.survey import FIGURES
from mazegame.ui.actions import SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LABEL, RIGHT, TOP_LEFT, Canvas
from mazegame.ui.chrome import Hint, hint
from mazegame.ui.theme import HIGHLIGHT, NIGHT

BY_NUMBER = "algorithm"
COLUMNS = (BY_NUMBER, *FIGURES)
SHARES = dict(zip(FIGURES, (0.198, 0.25, 0.185, 0.147, 0.22), strict=True))  # of the table's width

HINTS = (
    hint("choose", Action.UP, Action.DOWN),
    hint("sort", Action.LEFT, Action.RIGHT),
    hint("new_mazes", Action.NEW_SEED),
    hint("shape", Action.NEXT_SHAPE),
    hint("size", Action.SMALLER, Action.LARGER),
    hint("screens", Action.NEXT_SCREEN),
    hint("watch_it", Action.CONFIRM),
)


class Compare(Scene):
    tab = Action.COMPARE
    offers = Scene.offers | {Action.WALK}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.column = BY_NUMBER
        self.race = visit.race()

    def follow(self) -> None:
        self.race = self.visit.race()

    def stage(self, cue: Cue) -> None:
        self.column = cue.page or BY_NUMBER

    def rows(self) -> list[Making]:
        """Largest first. Mazes still being made, and figures that do not exist, go last."""

        def rank(recording: Making) -> float:
            value = FIGURES[self.column](recording.maze) if recording.maze else None
            return 1 if value is None else -value

        return (
            self.race.runners if self.column == BY_NUMBER else sorted(self.race.runners, key=rank)
        )

    def act(self, action: Action) -> Action | None:
        if action in UPRIGHT:
            order = [row.algorithm.id for row in self.rows()]
            self.visit.choose(algorithm=turned(order, self.visit.choice.algorithm, UPRIGHT[action]))
        elif action in SIDEWAYS:
            self.column = turned(COLUMNS, self.column, SIDEWAYS[action])
        else:
            return Action.WATCH if action is Action.CONFIRM else action
        return None

    def work(self) -> bool:
        return self.race.work()

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        choice, words = self.visit.choice, canvas.words
        footer, rest = area.cut_bottom(190 if canvas.upright else 86, gap=6)
        head, table = rest.cut_top(48, gap=4)
        self._draw_head(canvas, head)

        rows = self.rows()
        mazes = [row.maze for row in rows if row.maze]
        largest = tuple(
            max((measure(maze) or 0 for maze in mazes), default=0) for measure in FIGURES.values()
        )
        absent = [each.id for each in self.race.line_up if each.id not in self.visit.working]
        boxes = table.rows(len(self.race.line_up))
        for algorithm, box in zip(absent, boxes[len(rows) :], strict=True):
            canvas.section(_draw_name, box, algorithm, self.visit.number_of(algorithm), False)
            canvas.label(_split(canvas, box)[-1], words(f"{algorithm}.needs"))
        for row, box in zip(rows, boxes, strict=False):
            algorithm = row.algorithm.id
            digit = self.visit.number_of(algorithm)
            canvas.section(_draw_name, box, algorithm, digit, algorithm == choice.algorithm)
            _, thumbnail, _, figures = _split(canvas, box)
            if row.maze:
                _draw_thumbnail(canvas, thumbnail, row.maze)
                canvas.section(_draw_figures, figures, row.maze, largest)
            else:
                text, bar = figures.cut_left(330, gap=10)
                canvas.label(text, words("common.making", share=row.share_ready))
                draw_bar(canvas, bar.middle(bar.w - 24, 10), row.share_ready)

        facts, meaning = footer.cut_top(40, gap=6)
        rooms_in_all = words("compare.rooms", rooms=len(choice.shape.rooms))
        canvas.label(
            facts, f"{words.seed_and_size(choice.seed, choice.size)}  {rooms_in_all}", RIGHT
        )
        about = (
            f"{choice.algorithm}.look"
            if self.column == BY_NUMBER
            else f"figure.{self.column}.about"
        )
        canvas.text(meaning, words(about), align=TOP_LEFT)

    def _draw_head(self, canvas: Canvas, head: Box) -> None:
        *_, name, figures = _split(canvas, head)
        cells = dict(zip(FIGURES, _figure_cells(figures._replace(y=head.y, h=head.h)), strict=True))
        if not canvas.upright:
            cells[BY_NUMBER] = name
        for column, cell in cells.items():
            text, sorted_by = canvas.words(f"figure.{column}.name"), column == self.column
            size = 30 if canvas.wide else LABEL
            if sorted_by:
                width = canvas.width_of(text, size, bold=True) + 16
                canvas.panel(Box(cell.x - 8, cell.y, width, cell.h), HIGHLIGHT, radius=10)
            canvas.text(cell, text, size, NIGHT if sorted_by else canvas.theme.dim, bold=sorted_by)


def _split(canvas: Canvas, row: Box) -> tuple[Box, Box, Box, Box]:
    """A row's number, thumbnail, name and figures."""
    if canvas.upright:
        top, figures = row.inset(0, 4).cut_top(row.h * 0.5)
    else:
        top, figures = row.cut_left(590 if canvas.wide else 506)
    number, rest = top.cut_left(36 if canvas.wide else 30, gap=2)
    thumbnail, name = rest.cut_left(106 if canvas.wide else 96, gap=12)
    return number, thumbnail.inset(0, 5), name, figures


def _figure_cells(box: Box) -> list[Box]:
    cells, x = [], box.x
    for share in SHARES.values():
        cells.append(Box(x, box.y, box.w * share, box.h))
        x += box.w * share
    return cells


def _draw_thumbnail(canvas: Canvas, box: Box, maze: Maze) -> None:
    """The whole of a fine maze would be a grey smear, so this may be only its middle."""
    shape = maze.layout
    width, height = (max(2, side * canvas.unit / 3 - 1) for side in (box.w, box.h))
    window = window_round(shape, Box(*shape.bounds).centre, width, height)
    draw_board(canvas, box, shape, walls_picture, maze, window=window)


def _draw_name(canvas: Canvas, box: Box, algorithm: str, digit: str, chosen: bool) -> None:
    if chosen:
        canvas.framed(box.inset(-16, 0), canvas.theme.working, radius=14)
    else:
        canvas.panel(Box(box.x, box.bottom - 1, box.w, 1.5), canvas.theme.raised, radius=0)
    number, _, name, _ = _split(canvas, box)
    canvas.text(number, digit, BODY, canvas.theme.dim, CENTRE, bold=True)
    canvas.text(name, canvas.words.name(algorithm), bold=chosen and canvas.wide)


def _draw_figures(canvas: Canvas, box: Box, maze: Maze, largest: tuple[float, ...]) -> None:
    for figure, cell, most in zip(FIGURES, _figure_cells(box), largest, strict=True):
        value = FIGURES[figure](maze)
        text, bar = cell.middle(cell.w, 52).cut_top(37, gap=4)
        shown = canvas.words.figure(figure, value, len(maze.layout.rooms))
        canvas.text(text, shown, BODY if canvas.wide else LABEL)
        draw_bar(
            canvas, bar._replace(w=bar.w - 24, h=10), value / most if value else 0, track=False
        )


SCENE = Compare
