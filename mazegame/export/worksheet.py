"""The worksheet: two pages of tasks, and the answers on a page of their own."""

from itertools import count

from mazegame.content.words import Words
from mazegame.export.captions import origin_of
from mazegame.export.formats import as_pdf
from mazegame.export.page import Page
from mazegame.games.quiz import QUIZ_SIZE, is_fair
from mazegame.games.telltales import TELLTALES
from mazegame.maze.dice import Dice
from mazegame.maze.limits import seed_after
from mazegame.maze.maze import Maze
from mazegame.maze.shape import Form, Size
from mazegame.maze.shapes import SQUARE
from mazegame.study.interface import generate
from mazegame.ui.box import Box

TO_SOLVE = ("backtracker", "prim")
TO_MATCH = ("backtracker", "recursive-division", "binary-tree", "sidewinder")
TO_COUNT = ("backtracker", "kruskal", "prim")
COUNTING_SIZE = (6, 4)
COUNTED = ("dead_ends", "junctions")
LETTERS = "ABCD"


def _telling_maze(algorithm: str, seed: int) -> Maze:
    """A maze that cannot be mistaken for the other three. This seed's own is named on page 1."""
    mazes = (generate(algorithm, seed_after(seed, n), *QUIZ_SIZE) for n in count(1))
    return next(maze for maze in mazes if is_fair(maze, TO_MATCH))


class Worksheet:
    def __init__(self, seed: int, size: Size, words: Words, form: Form = SQUARE) -> None:
        self.to_solve = [generate(algorithm, seed, *size, form) for algorithm in TO_SOLVE]
        # Always squares: three of these four need rows, and their clues speak of rows.
        self.to_match = [_telling_maze(algorithm, seed) for algorithm in Dice(seed).deal(TO_MATCH)]
        # An outline takes too many rooms to count, and its rooms are squares anyway.
        small = form if form.least_side <= min(COUNTING_SIZE) else SQUARE
        self.to_count = [generate(algorithm, seed, *COUNTING_SIZE, small) for algorithm in TO_COUNT]
        self._words, self._named = words, origin_of(self.to_solve[0], words)

    def pdf(self) -> bytes:
        return as_pdf(self.pages(), self._words("worksheet.title"))

    def pages(self) -> list[Page]:
        first, box = self._page("worksheet.title", named=True)
        self._solve(first, box, answers=False)

        second, box = self._page("worksheet.title", named=True)
        matching, counting = box.cut_top(470, gap=10)
        self._match(second, matching)
        self._count(second, counting, answers=False)

        key, box = self._page("worksheet.answers", named=False)
        solving, rest = box.cut_top(290, gap=14)
        matching, counting = rest.cut_top(150, gap=14)
        self._solve(key, solving, answers=True)
        self._match_answers(key, matching)
        self._count(key, counting.cut_top(240)[0], answers=True)
        return [first, second, key]

    def _page(self, title: str, named: bool) -> tuple[Page, Box]:
        page = Page()
        head, rest = page.inside.cut_top(26, gap=10)
        foot, rest = rest.cut_bottom(6, gap=10)
        page.write(head, self._words(title), 19, bold=True)
        if named:
            page.write(name := head.cut_right(210)[0], self._words("worksheet.name"), 11)
            page.rule((name.x, name.bottom), (name.right, name.bottom))
        page.write(foot, f"Mazegame　{self._named}", 8)
        return page, rest

    def _task(self, page: Page, box: Box, task: str, explained: bool = True) -> Box:
        head, rest = box.cut_top(20)
        page.write(head, self._words(f"worksheet.{task}.title"), 13, bold=True)
        for line in self._words(f"worksheet.{task}.text").split("\n") if explained else ():
            text, rest = rest.cut_top(16)
            page.write(text, line, 10.5)
        return rest.cut_top(6)[1]

    def _solve(self, page: Page, box: Box, answers: bool) -> None:
        box = self._task(page, box, "solve", explained=not answers)
        _, _, width, height = self.to_solve[0].layout.bounds
        halves = box.columns(2, gap=26) if answers or height > 1.4 * width else box.rows(2, gap=12)
        for maze, half in zip(self.to_solve, halves, strict=True):
            caption, room = half.cut_bottom(16, gap=4)
            drawn = page.draw_maze(room, maze, solution=answers)
            text = self._words.name(maze.algorithm)
            if answers:
                text = self._words("worksheet.solve.answer", name=text, length=len(maze.route) - 1)
            page.write(caption._replace(y=drawn.bottom + 4), text, 10.5, centred=True)

    def _match(self, page: Page, box: Box) -> None:
        clues, mazes = self._task(page, box, "match").cut_bottom(100, gap=10)
        for letter, maze, cell in zip(
            LETTERS, self.to_match, mazes.cells(2, 2, 14, 12), strict=True
        ):
            label, room = cell.cut_left(18)
            drawn = page.draw_maze(room, maze, ends=False)
            page.write(label._replace(y=drawn.y, h=14), letter, 14, bold=True)
        self._clues(page, clues, dict.fromkeys(TO_MATCH, ""))

    def _match_answers(self, page: Page, box: Box) -> None:
        letters = {
            maze.algorithm: letter for letter, maze in zip(LETTERS, self.to_match, strict=True)
        }
        self._clues(page, self._task(page, box, "match", explained=False).cut_top(100)[0], letters)

    def _clues(self, page: Page, box: Box, letters: dict[str, str]) -> None:
        for algorithm, row in zip(TO_MATCH, box.rows(len(TO_MATCH), gap=4), strict=True):
            answer, rest = row.cut_left(30, gap=10)
            name, clue = rest.cut_left(128)
            page.outline(answer)
            page.write(answer, letters[algorithm], 13, bold=True, centred=True)
            page.write(name, self._words.name(algorithm), 11, bold=True)
            page.write(clue, self._words(f"quiz.clue.{TELLTALES[algorithm].name}"), 10.5)

    def _count(self, page: Page, box: Box, answers: bool) -> None:
        table, mazes = self._task(page, box, "count", explained=not answers).cut_bottom(72, gap=8)
        labels, table = table.cut_left(84)
        for figure, cell in zip(COUNTED, labels.rows(3)[1:], strict=True):
            page.outline(cell)
            page.write(cell, self._words(f"figure.{figure}.name"), 11, centred=True)
        rooms = mazes.cut_left(84)[1].columns(len(TO_COUNT))
        for maze, room, column in zip(
            self.to_count, rooms, table.columns(len(TO_COUNT)), strict=True
        ):
            page.draw_maze(room.inset(8, 0), maze, ends=False, dotted=True)
            figures = [str(getattr(maze.stats, figure)) if answers else "" for figure in COUNTED]
            for text, cell in zip(
                (self._words.name(maze.algorithm), *figures), column.rows(3), strict=True
            ):
                page.outline(cell)
                page.write(cell, text, 11, centred=True)
