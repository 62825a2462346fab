# Growing tree: one number sets its style.
# It works on every shape.
import random

# 1 makes long corridors, and 0 short ones.
NEWEST = 0.5


def make(maze):
    active = [random.choice(maze.rooms)]
    while active:
        if random.random() < NEWEST:
            index = len(active) - 1
        else:
            index = random.randrange(len(active))
        room = active[index]
        options = []
        for other in room.neighbours:
            if not other.is_dug:
                options.append(other)
        if options:
            chosen = random.choice(options)
            maze.dig(room, chosen)
            active.append(chosen)
        else:
            # Nothing more can grow from here.
            active.pop(index)
