# Prim: grow from the edge of the maze.
# It works on every shape.
import random


def make(maze):
    inside = set()
    frontier = [random.choice(maze.rooms)]
    while frontier:
        room = random.choice(frontier)
        frontier.remove(room)
        options = []
        for other in room.neighbours:
            if other in inside:
                options.append(other)
            elif other not in frontier:
                frontier.append(other)
        # The first room has none to join.
        if options:
            chosen = random.choice(options)
            maze.dig(room, chosen)
        inside.add(room)
