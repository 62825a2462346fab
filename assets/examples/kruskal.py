# Kruskal: join groups until one is left.
# It works on every shape.
import random


def make(maze):
    # Each room begins in a group of its own.
    group_of = {}
    walls = []
    for room in maze.rooms:
        group_of[room] = [room]
        for other in room.neighbours:
            if room < other:
                walls.append((room, other))

    random.shuffle(walls)
    for room, other in walls:
        ours = group_of[room]
        theirs = group_of[other]
        # Within one group, a dig makes a loop.
        if ours is not theirs:
            maze.dig(room, other)
            # The smaller group moves.
            if len(ours) < len(theirs):
                ours, theirs = theirs, ours
            for member in theirs:
                group_of[member] = ours
            ours.extend(theirs)
