"""Finished mazes, made without keeping their steps."""

from itertools import islice

import numpy as np

from mazegame import algorithms
from mazegame.maze.dice import Dice
from mazegame.maze.grid import grid_of
from mazegame.maze.job import SLICE, Job, finish
from mazegame.maze.limits import DEFAULT_SIZE, SEEDS, SIDES, whole_number
from mazegame.maze.maze import Maze
from mazegame.maze.step import WALL, first_picture


def making(algorithm: str, size: tuple[int, int], seed: int) -> Job[Maze]:
    grid, maker = grid_of(*size), algorithms.BY_ID[algorithm]
    tiles = bytearray(first_picture(grid, maker.family))  # far quicker to write into than numpy
    steps = maker.steps(grid, Dice(seed))
    count = 0
    while True:
        full_slice = count + SLICE
        for _, _, changes, _ in islice(steps, SLICE):
            count += 1
            if changes:
                for tile in changes:
                    tiles[tile] = changes[tile]
        if count < full_slice:
            walls = np.frombuffer(tiles, np.uint8).reshape(grid.shape) == WALL
            return Maze(algorithm, seed, grid, walls, count)
        yield


def generate(
    algorithm: str, seed: int, width: int = DEFAULT_SIZE[0], height: int = DEFAULT_SIZE[1]
) -> Maze:
    """Make one maze. The same arguments give the same maze in every release."""
    size = whole_number("width", width, SIDES), whole_number("height", height, SIDES)
    return finish(making(algorithms.find(algorithm).id, size, whole_number("seed", seed, SEEDS)))


def compare(
    seed: int, width: int = DEFAULT_SIZE[0], height: int = DEFAULT_SIZE[1]
) -> dict[str, Maze]:
    """Make all ten mazes of one seed."""
    return {algorithm: generate(algorithm, seed, width, height) for algorithm in algorithms.IDS}
