"""Dead-end filling: fill in every dead end, and see what is left."""

from mazegame.maze.rule import each
from mazegame.maze.step import FILLED, FLOOR
from mazegame.solvers.puzzle import Puzzle
from mazegame.solvers.solver import Route, Search, Solver


def dead_end_filling(maze: Puzzle) -> Search:
    done: set[int] = set()

    def exits(room: int) -> list[int]:
        return [other for other in maze.ways(room) if other not in done]

    for room in maze.dead_ends:
        kind = "dead_end"
        while room not in (maze.start, maze.goal) and len(ways := exits(room)) == 1:
            done.add(room)
            yield kind, room, {room: FILLED, maze.door(room, ways[0]): FILLED}, {}
            kind, room = "behind", ways[0]

    def what_is_left() -> Route:
        yield (room := maze.start)
        while room != maze.goal:
            done.add(room)
            (room,) = exits(room)
            yield room

    return None if maze.has_loops else what_is_left()  # a loop has no dead end, so it still stands


SOLVER = Solver(
    id="dead-end-filling",
    steps=dead_end_filling,
    start_as=FLOOR,
    rule_lines={"dead_end": 2, "behind": 4},
    closing_line=5,
    counts=("rooms_filled", "rooms_open"),
    milestones=each("dead_end"),
)
