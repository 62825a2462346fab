"""Right hand: put it on the outer wall, and never lift it."""

from mazegame.maze.rule import each
from mazegame.maze.step import HAND, PATH, SEEN, TOUCHED
from mazegame.solvers.puzzle import Puzzle
from mazegame.solvers.solver import Search, Solver


def right_hand(maze: Puzzle) -> Search:
    room = maze.start
    touched, door = maze.feel_along(room, maze.outer_wall)
    beginning = room, door
    changes = dict.fromkeys([maze.outer_wall, *touched], TOUCHED)
    path: dict[int, int] = {}  # only for the route: each room left behind, and its door

    while room != maze.goal:
        path[room] = entrance = door
        room = maze.beyond(room, entrance)
        touched, door = maze.feel_along(room, entrance)

        kind = "dead_end" if door == entrance else "back" if room in path else "follow"
        changes[entrance] = PATH
        while room in path:  # it has been here before, so all since then was a detour
            changes |= dict.fromkeys(path.popitem(), SEEN)
        changes |= {room: PATH} | dict.fromkeys(touched, TOUCHED)
        hand = {HAND: [touched[len(touched) // 2]]}

        if (room, door) == beginning:
            yield "give_up", room, changes, hand
            return None
        yield "goal" if room == maze.goal else kind, room, changes, hand
        changes = {}
    return [*path, room]


SOLVER = Solver(
    id="right-hand",
    steps=right_hand,
    start_as=PATH,
    rule_lines={"follow": 2, "back": 2, "dead_end": 3, "give_up": 5, "goal": 6},
    counts=("rooms_seen", "route_so_far"),
    milestones=each("dead_end"),
)
