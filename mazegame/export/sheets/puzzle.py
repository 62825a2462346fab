"""The sheet of mazes to solve."""

from mazegame.export.captions import origin_of
from mazegame.export.page import Placing
from mazegame.export.sheets.sheet import Order, Sheet, Side, draw_solved, places_for
from mazegame.study.interface import generate

# Roughly from the shortest route to the longest.
FOUR, TWO = ("prim", "kruskal", "wilson", "backtracker"), ("prim", "backtracker")
PENCIL_PITCH = 15  # points, on a half page. Finer mazes get a side each


class PuzzleSheet(Sheet):
    def __init__(self, order: Order, seed: int, number: int | None = None) -> None:
        super().__init__(order, seed, number)
        first = generate(FOUR[0], seed, *order.size, order.form)
        half = places_for(first, Side(order).free.inset(0, 70), 2)[0]
        others = (FOUR if Placing.within(half, first.layout).pitch >= PENCIL_PITCH else TWO)[1:]
        self.to_solve = [first, *(generate(name, seed, *order.size, order.form) for name in others)]
        self.origin = origin_of(first, order.words)

    def front(self) -> Side:
        side = self.pupils_side("puzzle.title")
        side.prose(side.say("puzzle.text"))
        return self._with_mazes(side, first=0)

    def back(self) -> Side:
        side = self.pupils_side("puzzle.title")
        side.question(side.say("puzzle.question"))
        return self._with_mazes(side, first=len(self.to_solve) // 2)

    def _with_mazes(self, side: Side, first: int) -> Side:
        places = places_for(self.to_solve[0], side.free, len(self.to_solve) // 2, gap=8)
        for index, place in enumerate(places, first):
            caption, room = place.cut_bottom(18)
            drawn = side.page.draw_maze(room, self.to_solve[index], openings=True)
            name, moves = caption._replace(y=drawn.bottom).middle(210, 18).columns(2, gap=8)
            side.line(name, self._name(index), bold=True)
            side.blank(moves, side.say("puzzle.moves"))
        return side

    def key(self) -> Side:
        side = self.teachers_side()
        side.prose(side.say("puzzle.reason"), gap=12)
        places = places_for(self.to_solve[0], side.free, len(self.to_solve))
        for index, (maze, place) in enumerate(zip(self.to_solve, places, strict=True)):
            draw_solved(side, place, maze, self._name(index), openings=True)
        return side

    def _name(self, index: int) -> str:
        return f"{index + 1}. {self.order.words.name(self.to_solve[index].algorithm)}"
