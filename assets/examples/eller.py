# Eller: finish one row at a time.
# It needs a rectangle of square rooms.
import random


def make(maze):
    # Rooms with one label are already joined.
    label = {}
    for number, room in enumerate(maze.rooms):
        label[room] = number
    for row in maze.rows:
        is_last = maze.goal in row
        for room in row[:-1]:
            # The last row must join everything.
            if is_last or random.random() < 0.5:
                join_right(maze, room, row, label)
        if not is_last:
            dig_down(maze, row, label)


def join_right(maze, room, row, label):
    old = label[room.right]
    if old != label[room]:
        maze.dig(room, room.right)
        for other in row:
            if label[other] == old:
                label[other] = label[room]


# Every group needs at least one way down.
def dig_down(maze, row, label):
    done = set()
    for room in random.sample(row, len(row)):
        is_first = label[room] not in done
        if is_first or random.random() < 0.3:
            maze.dig(room, room.down)
            label[room.down] = label[room]
            done.add(label[room])
