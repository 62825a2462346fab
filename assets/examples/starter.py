import random


# Change something, then save the file.
def make(maze):
    path = [random.choice(maze.rooms)]
    while path:
        room = path[-1]
        # Which neighbours are still rock?
        options = []
        for other in room.neighbours:
            if not other.is_dug:
                options.append(other)
        if options:
            # Dig into one of them.
            chosen = random.choice(options)
            maze.dig(room, chosen)
            path.append(chosen)
        else:
            # A dead end, so go back.
            path.pop()
