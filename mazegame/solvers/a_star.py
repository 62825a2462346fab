"""A*: take the room with the least moves so far + estimate of the moves still to go."""

from heapq import heappop, heappush

from mazegame.maze.rule import each
from mazegame.maze.step import SEEN, WAITING
from mazegame.solvers.estimate import estimates_of, estimating
from mazegame.solvers.puzzle import Puzzle
from mazegame.solvers.solver import Memory, Search, Solver, route_to


def a_star(maze: Puzzle) -> Search:
    estimate = estimates_of(maze.shape)
    room = maze.start
    moves, came_from = {room: 0}, {room: room}
    waiting = [(estimate[room], estimate[room], room)]  # of equal totals, the nearer goes first

    while True:
        previous = room
        total, _, best = heappop(waiting)
        if total > moves[best] + estimate[best]:
            continue  # a shorter way to it was found while it waited
        if (room := best) == maze.goal:
            yield "goal", room, {room: SEEN}, {}
            return route_to(room, came_from)

        onward = moves[room] + 1
        better = [other for other in maze.ways(room) if other not in moves or onward < moves[other]]
        for other in better:
            moves[other], came_from[other] = onward, room
            heappush(waiting, (onward + estimate[other], estimate[other], other))
        kind = "jump" if came_from[room] != previous else "take" if better else "nothing"
        yield kind, room, {room: SEEN} | dict.fromkeys(better, WAITING), {}


SOLVER = Solver(
    id="a-star",
    steps=a_star,
    start_as=WAITING,
    memory=Memory.RANKING,
    groundwork=estimating,
    rule_lines={"jump": 4, "nothing": 4, "take": 5, "goal": 6},
    counts=("rooms_seen", "rooms_waiting"),
    milestones=each("jump"),
)
