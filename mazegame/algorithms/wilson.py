"""Wilson: wander until you hit the maze, erasing your loops, and add what is left of the walk."""

from mazegame.algorithms.algorithm import Algorithm, Notes, each
from mazegame.maze.dice import Dice
from mazegame.maze.grid import Grid
from mazegame.maze.step import FLOOR, LONE, WALK, WALK_OVER_WALL, WALL, Family, Steps


def wilson(grid: Grid, dice: Dice) -> Steps:
    neighbours = grid.neighbours
    rooms = dice.deal(grid.rooms)
    first = next(rooms)
    in_maze = grid.table_of(False)
    in_maze[first] = True
    yield "start", first, {first: FLOOR}, ()

    for room in rooms:
        if in_maze[room]:
            continue
        yield "pick", room, {room: WALK}, ()
        walk: dict[int, int] = {}  # each room left behind, and the wall crossed to leave it
        while True:
            previous, room = room, dice.choice(neighbours[room])
            walk[previous] = crossed = (previous + room) // 2  # the wall between the two
            if room in walk:
                loop = {}
                while room in walk:
                    looped, wall = walk.popitem()
                    loop[looped], loop[wall] = LONE, WALL
                loop[room] = WALK
                yield "erase", room, loop, loop
            elif in_maze[room]:
                yield "hit", room, {crossed: WALK_OVER_WALL}, ()
                break
            else:
                yield "move", room, {crossed: WALK_OVER_WALL, room: WALK}, ()

        while walk:
            room, wall = walk.popitem()
            in_maze[room] = True
            yield "add" if walk else "joined", room, {room: FLOOR, wall: FLOOR}, ()


ALGORITHM = Algorithm(
    id="wilson",
    family=Family.JOIN,
    steps=wilson,
    rule_lines={"start": 0, "pick": 2, "move": 3, "erase": 4, "hit": 5, "add": 6, "joined": 6},
    counts=("rooms_in_maze", "walk_length"),
    milestones=each("hit", "joined"),
    notes=Notes.LOOP,
)
