# Backtracker: dig on until you are stuck.
# It works on every shape.
import random


def make(maze):
    explore(maze, random.choice(maze.rooms))


def explore(maze, room):
    options = room.neighbours
    random.shuffle(options)
    for other in options:
        if not other.is_dug:
            maze.dig(room, other)
            # Do the same from there.
            explore(maze, other)
