"""Compare: the mazes of one seed, in figures."""

from mazegame.algorithms import Algorithm
from mazegame.board.board import draw_board
from mazegame.board.cast import MAKERS, draw_character
from mazegame.board.legend import draw_mark
from mazegame.board.maze_view import draw_ends
from mazegame.board.panels import draw_bar, draw_distance_scale, draw_waiting
from mazegame.board.picture import Badge, Picture, walls_picture
from mazegame.board.views import Look, finished_picture
from mazegame.content.cue import Cue, View
from mazegame.maze.maze import Maze
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.study.recording import Making
from mazegame.study.survey import FIGURES
from mazegame.ui import hints
from mazegame.ui.actions import SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, LABEL, LARGE, TOP_LEFT, Canvas
from mazegame.ui.chrome import Hint, draw_digit, hint
from mazegame.ui.theme import HIGHLIGHT, NIGHT

FEW = 3  # so few mazes are all shown, and not only the chosen one
BY_NUMBER = "algorithm"
COLUMNS = (BY_NUMBER, *FIGURES)
# About the most that each figure comes to, for each room of the maze.
MOST_PER_ROOM = {"steps": 60, "dead_ends": 0.4, "junctions": 0.4, "solution_length": 1.5}
# The figures that count rooms: the legend's name for those, their feature, and their badge.
MARKED = {
    "dead_ends": ("dead_end", "dead_ends", Badge.DEAD_END),
    "junctions": ("junction", "junctions", Badge.JUNCTION),
    "straightness": ("straight", "straights", Badge.STRAIGHT),
}

HINTS = (
    hints.CHOOSE_ROW,
    hint("sort", Action.LEFT, Action.RIGHT),
    hints.NEW_MAZES,
    hints.SHAPE,
    hints.SIZE,
    hints.SCREENS,
)


class Compare(Scene):
    tab = Action.COMPARE
    pages = COLUMNS
    offers = Scene.offers | {Action.WALK, Action.MAZE_ALONE}
    can_be_alone = True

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

    @property
    def _enter_watches(self) -> bool:
        """In a lesson it opens the menu, whose first row is the next stop."""
        return self.visit.has(Action.WATCH) and not self.visit.in_lesson

    def act(self, action: Action) -> Action | None:
        if action in UPRIGHT:
            order = [row.algorithm.id for row in self.rows()]
            self.visit.choose(algorithm=turned(order, self.visit.choice.algorithm, UPRIGHT[action]))
        elif action in SIDEWAYS:
            self.column = turned(COLUMNS, self.column, SIDEWAYS[action])
        elif action is Action.CONFIRM and self._enter_watches:
            return Action.WATCH
        else:
            return action
        return None

    def work(self) -> bool:
        return self.race.work()

    def hints(self) -> tuple[Hint, ...]:
        return *HINTS, hint("watch_it" if self._enter_watches else "menu", Action.CONFIRM)

    def draw(self, canvas: Canvas, area: Box) -> None:
        if len(self.race.line_up) <= FEW:
            self._draw_few(canvas, area)
            return
        table, picture, text = _lay_out(canvas, area, len(self.race.line_up))
        self._draw_table(canvas, table)
        if canvas.wide:
            title, picture = picture.cut_top(72, gap=10)
            _draw_maker(canvas, title, self.visit.algorithm, LARGE)
        self._draw_maze(canvas, picture, self.visit.recording())
        self._draw_words(canvas, *text.cut_bottom(76))

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        self._draw_maze(canvas, area, self.visit.recording())

    def _draw_few(self, canvas: Canvas, area: Box) -> None:
        runners, upright = self.race.runners, canvas.upright
        text, rest = area.cut_bottom(216 if upright else 132, gap=12)
        table, pictures = rest.cut_bottom(52 + (80 if upright else 50) * len(self.race.line_up), 12)
        places = (pictures.rows if upright else pictures.columns)(len(runners), gap=24)
        for runner, place in zip(runners, places, strict=True):
            title, picture = place.cut_top(52, gap=6)
            _draw_maker(canvas, title, runner.algorithm, BODY)
            self._draw_maze(canvas, picture, runner)
        self._draw_table(canvas, table)
        self._draw_words(canvas, *(text.cut_bottom(76) if upright else text.cut_right(520, 30)))

    def _draw_words(self, canvas: Canvas, facts: Box, meaning: Box) -> None:
        choice, words = self.visit.choice, canvas.words
        rooms_in_all = words("compare.rooms", rooms=len(choice.shape.rooms))
        canvas.label(facts, f"{words.seed_and_size(choice.seed, choice.size)}\n{rooms_in_all}")
        about = (
            f"{choice.algorithm}.look"
            if self.column == BY_NUMBER
            else f"figure.{self.column}.about"
        )
        key, meaning = meaning.cut_top(40, gap=10)
        canvas.section(_draw_key, key, self.column, choice.shape.tiling.squares is not None)
        canvas.text(meaning, words(about), align=TOP_LEFT)

    def _draw_maze(self, canvas: Canvas, box: Box, recording: Making) -> None:
        if not (maze := recording.maze):
            draw_waiting(canvas, box, recording.share_ready)
            return
        board = draw_board(canvas, box, maze.layout, figure_picture, maze, self.column)
        if self.column not in MARKED:  # there they would hide two of the rooms being counted
            draw_ends(canvas, board)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        words, chosen = canvas.words, self.visit.choice.algorithm
        head, table = box.cut_top(48, gap=4)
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
            canvas.section(_draw_name, box, algorithm, digit, algorithm == chosen)
            *_, figures = _split(canvas, box)
            if row.maze:
                canvas.section(_draw_figures, figures, row.maze, largest)
            else:
                text, bar = figures.cut_left(360, gap=10)
                canvas.label(text, words("common.making", share=row.share_ready))
                draw_bar(canvas, bar.middle(bar.w - 24, 10), row.share_ready)

    def _draw_head(self, canvas: Canvas, head: Box) -> None:
        *_, name, figures = _split(canvas, head)
        figures, rooms = figures._replace(y=head.y, h=head.h), len(self.visit.choice.shape.rooms)
        cells = dict(zip(FIGURES, _figure_cells(canvas, figures, rooms), strict=True))
        if not canvas.upright:
            cells[BY_NUMBER] = name
        for column, cell in cells.items():
            text, sorted_by = canvas.words(f"figure.{column}.name"), column == self.column
            size = LABEL
            if sorted_by:
                width = canvas.width_of(text, size, bold=True) + 16
                canvas.panel(Box(cell.x - 8, cell.y, width, cell.h), HIGHLIGHT, radius=10)
            canvas.text(cell, text, size, NIGHT if sorted_by else canvas.theme.dim, bold=sorted_by)


def _lay_out(canvas: Canvas, area: Box, rows: int) -> tuple[Box, Box, Box]:
    """The table, the chosen maze, and the words about it."""
    if canvas.wide:
        table, side = area.cut_left(1244, gap=30)
        text, picture = side.cut_bottom(290, gap=16)
    elif canvas.upright:
        table, below = area.cut_top(50 + 88 * max(10, rows), gap=20)
        text, picture = below.cut_bottom(216, gap=12)
    else:
        table, below = area.cut_top(552, gap=14)
        picture, text = below.cut_left(620, gap=30)
    return table, picture, text


def _draw_maker(canvas: Canvas, box: Box, algorithm: Algorithm, size: float) -> None:
    face, name = box.cut_left(box.h, gap=14)
    draw_character(canvas, face, MAKERS[algorithm.family])
    canvas.text(name, canvas.words.name(algorithm.id), size, bold=True)


def figure_picture(maze: Maze, column: str) -> Picture:
    """With what this column counts marked, or else in the colours of distance."""
    if column in MARKED:
        picture, (_, feature, badge) = walls_picture(maze), MARKED[column]
        picture.badge[maze.layout.arrays.rooms[getattr(maze.features, feature)]] = badge
        return picture
    solved = column == "solution_length"
    return finished_picture(maze, Look(solution=1) if solved else Look(View.DISTANCE))


def _draw_key(canvas: Canvas, box: Box, column: str, squares: bool) -> None:
    if column in (BY_NUMBER, "steps"):
        draw_distance_scale(canvas, box)
    elif squares or column != "straightness":
        mark = MARKED[column][0] if column in MARKED else "solution"
        swatch, name = box.cut_left(28, gap=8)
        draw_mark(canvas, swatch, mark)
        canvas.label(name, canvas.words(f"mark.{mark}"))


def _split(canvas: Canvas, row: Box) -> tuple[Box, Box, Box]:
    """A row's number, name and figures."""
    if canvas.upright:
        top, figures = row.inset(0, 2).cut_top(row.h * 0.48)
    else:
        top, figures = row.cut_left(380 if canvas.wide else 420)
    number, name = top.cut_left(36, gap=10)
    return number, name, figures


def _figure_cells(canvas: Canvas, box: Box, rooms: int) -> list[Box]:
    """Each as wide as its heading or its longest number, and with an equal share of the rest."""
    words, needs = canvas.words, []
    for figure in FIGURES:
        most = round(rooms * MOST_PER_ROOM[figure]) if figure in MOST_PER_ROOM else 1
        heading = canvas.width_of(words(f"figure.{figure}.name"), LABEL, bold=True)
        needs.append(max(heading, canvas.width_of(words.figure(figure, most, rooms), LABEL)))
    spare, cells = (box.w - sum(needs)) / len(needs), []
    for need in needs:
        cell, box = box.cut_left(need + spare)
        cells.append(cell)
    return cells


def _draw_name(canvas: Canvas, box: Box, algorithm: str, digit: str, chosen: bool) -> None:
    if chosen:
        canvas.framed(box.inset(-16, 0), canvas.theme.working, radius=14)
    else:
        canvas.panel(Box(box.x, box.bottom - 1, box.w, 1.5), canvas.theme.raised, radius=0)
    number, name, _ = _split(canvas, box)
    if digit:
        draw_digit(canvas, number, digit)
    canvas.text(name, canvas.words.name(algorithm), 29 if canvas.wide else BODY)


def _draw_figures(canvas: Canvas, box: Box, maze: Maze, largest: tuple[float, ...]) -> None:
    rooms = len(maze.layout.rooms)
    for figure, cell, most in zip(FIGURES, _figure_cells(canvas, box, rooms), largest, strict=True):
        value = FIGURES[figure](maze)
        text, bar = cell.middle(cell.w, 38).cut_top(28, gap=2)
        shown = canvas.words.figure(figure, value, rooms)
        canvas.text(text, shown, LABEL)
        draw_bar(canvas, bar._replace(w=bar.w - 24, h=7), value / most if value else 0, track=False)


SCENE = Compare
