"""The sheet on which a pupil is the computer: a blank grid, a rule, and a coin or a die.

A pencil cannot rub out print. So digging is a line from dot to dot, and the walls come last.
"""

from collections.abc import Sequence
from typing import Self

from mazegame.export.captions import origin_of
from mazegame.export.page import Line, Placing
from mazegame.export.sheets.sheet import LEADING, Order, Sheet, Side
from mazegame.maze.limits import seed_after
from mazegame.maze.maze import Maze
from mazegame.maze.shapes import SQUARE
from mazegame.study.interface import generate
from mazegame.ui.box import Box

ALGORITHM_OF = {"coin": "binary-tree", "die": "backtracker", "again": "backtracker"}
EXAMPLE_SIZE, EXAMPLE_WIDTH, INDENT = (3, 3), 84, 16
PENCIL_GREY = 110


class ByHandSheet(Sheet):
    def __init__(self, order: Order, seed: int, number: int | None = None) -> None:
        super().__init__(order, seed, number)
        # The coin chooses between up and left, which takes a full rectangle of squares.
        self.tasks = ("coin", "die") if order.form.has_rows else ("die", "again")
        self.examples = [
            generate(ALGORITHM_OF[task], seed_after(seed, n), *order.size, order.form)
            for n, task in enumerate(self.tasks)
        ]
        self.origin = origin_of(self.examples[0], order.words)

    def front(self) -> Side:
        return self._task(0)

    def back(self) -> Side:
        return self._task(1)

    def _task(self, index: int) -> Side:
        side, task = self.pupils_side("by_hand.title"), self.tasks[index]
        self._heading(side, index)
        side.prose(side.say("by_hand.text"))
        self._rule(side, "coin" if task == "coin" else "die")
        side.question(side.say(f"by_hand.{task}.question"), lines=3)
        side.page.draw_grid(side.free.inset(0, 8), self.examples[index].layout)
        return side

    def _heading(self, side: Side, index: int) -> None:
        task = self.tasks[index]
        title = side.say(f"by_hand.{task}.title", name=side.words.name(ALGORITHM_OF[task]))
        side.heading(f"{index + 1}. {title}")

    def _rule(self, side: Side, task: str) -> None:
        lines = [*side.say(f"by_hand.{task}.rule").split("\n"), side.say("by_hand.walls")]
        side.page.outline(frame := side.top(len(lines) * (LEADING + 1) + 14, gap=6))
        example, text = frame.inset(10, 7).cut_right(EXAMPLE_WIDTH, gap=10)
        for line, row in zip(lines, text.rows(len(lines)), strict=True):
            depth = len(line) - len(line.lstrip(" "))
            side.line(row.cut_left(depth * INDENT)[1], line.strip())
        form = self.order.form if self.order.form.least_side <= min(EXAMPLE_SIZE) else SQUARE
        caption, room = example.middle(example.w, EXAMPLE_WIDTH + LEADING).cut_bottom(LEADING)
        _draw_worked(side, room, generate(ALGORITHM_OF[task], self.seed, *EXAMPLE_SIZE, form))
        side.line(caption, side.say("by_hand.example"), 9, centred=True)

    def key(self) -> Side:
        side = self.teachers_side(numbered=False)
        side.prose(side.say("by_hand.marking"), gap=10)
        for index, (task, maze) in enumerate(zip(self.tasks, self.examples, strict=True)):
            self._heading(side, index)
            _draw_worked(side, side.top(232, gap=8).inset(0, 8), maze)
            rooms = len(maze.rooms)
            side.prose(side.say(f"by_hand.{task}.reason", rooms=rooms, lines=rooms - 1), gap=14)
        return side

    @classmethod
    def key_to(cls, sheets: Sequence[Self]) -> list[Side]:
        """The coin and the die make each pupil's maze, so one key serves them all."""
        return [sheets[0].key()]


def _draw_worked(side: Side, box: Box, maze: Maze) -> None:
    """As a pupil would leave it."""
    shape = maze.layout
    placing = Placing.within(box, shape)
    passages = (door for door in shape.doors if not maze.closed[door])
    lines = (shape.stroke(*shape.sides[door]) for door in passages)
    side.page.lines.append(Line(placing.strokes(lines), 1.6, PENCIL_GREY))
    side.page.draw_maze(box, maze, ends=False, dotted=True)
    side.page.dots(map(placing.centre, shape.rooms), min(placing.pitch * 0.16, 4.5), 0)
