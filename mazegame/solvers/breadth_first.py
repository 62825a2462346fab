"""Breadth-first search: take the room that has waited longest, so that near comes before far."""

from collections import deque

from mazegame.maze.rule import each
from mazegame.maze.step import SEEN, WAITING
from mazegame.solvers.puzzle import Puzzle
from mazegame.solvers.solver import Memory, Search, Solver, route_to


def breadth_first(maze: Puzzle) -> Search:
    queue = deque([maze.start])
    came_from = {maze.start: maze.start}

    while (room := queue.popleft()) != maze.goal:
        fresh = [other for other in maze.ways(room) if other not in came_from]
        came_from |= dict.fromkeys(fresh, room)
        queue += fresh
        kind = "split" if len(fresh) > 1 else "take" if fresh else "nothing"
        yield kind, room, {room: SEEN} | dict.fromkeys(fresh, WAITING), {}

    yield "goal", room, {room: SEEN}, {}
    return route_to(room, came_from)


SOLVER = Solver(
    id="breadth-first",
    steps=breadth_first,
    start_as=WAITING,
    memory=Memory.QUEUE,
    rule_lines={"nothing": 2, "take": 3, "split": 3, "goal": 5},
    counts=("rooms_seen", "rooms_waiting"),
    milestones=each("split"),
)
