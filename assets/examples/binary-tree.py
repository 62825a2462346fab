# Binary tree: every room digs up or left.
# It needs a rectangle of square rooms.
import random


def make(maze):
    for room in maze.rooms:
        options = []
        if room.up:
            options.append(room.up)
        if room.left:
            options.append(room.left)
        # The first room has neither.
        if options:
            chosen = random.choice(options)
            maze.dig(room, chosen)
