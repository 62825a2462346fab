"""Facts about a maze, worked out from its public names alone."""

from collections import defaultdict

import numpy as np
from PIL import Image

ANYWHERE = ("backtracker", "wall-extending", "kruskal", "prim", "wilson", "aldous-broder")


def moves_from(start, pairs):
    beside = defaultdict(list)
    for a, b in pairs:
        beside[a].append(b)
        beside[b].append(a)
    moves, queue = {start: 0}, [start]
    for room in queue:
        for other in beside[room]:
            if other not in moves:
                moves[other] = moves[room] + 1
                queue.append(other)
    return moves


def assert_spanning_tree(maze):
    assert set(maze.passages) <= set(maze.doors)
    assert len(moves_from(0, maze.passages)) == len(maze.rooms) == len(maze.passages) + 1


def kirchhoff(maze):
    """How many perfect mazes its rooms and doors allow."""
    joined = np.zeros((len(maze.rooms),) * 2)
    for a, b in maze.doors:
        joined[a, b] = joined[b, a] = 1
    return round(np.linalg.det((np.diag(joined.sum(axis=0)) - joined)[1:, 1:]))


def saved(path, dark, scale=40):
    """A picture with a black block for each true place."""
    Image.fromarray(~np.pad(dark, 1).repeat(scale, 0).repeat(scale, 1)).save(path)
    return path
