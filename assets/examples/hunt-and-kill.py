# Hunt and kill: when stuck, hunt for rock.
# It works on every shape.
import random


def make(maze):
    room = random.choice(maze.rooms)
    while room:
        options = next_to(room, dug=False)
        if options:
            chosen = random.choice(options)
            maze.dig(room, chosen)
            room = chosen
        else:
            room = hunt(maze)


# Join on the first rock beside the maze.
def hunt(maze):
    for room in maze.rooms:
        if not room.is_dug:
            options = next_to(room, dug=True)
            if options:
                chosen = random.choice(options)
                maze.dig(room, chosen)
                return room
    return None


def next_to(room, dug):
    found = []
    for other in room.neighbours:
        if other.is_dug == dug:
            found.append(other)
    return found
