"""Loops, made by opening a second door in some of a maze's dead ends."""

from itertools import islice

from mazegame.maze.dice import Dice
from mazegame.maze.figures import Mask
from mazegame.maze.job import SLICE, Job
from mazegame.maze.shape import Shape


def extra_doors(
    shape: Shape, closed: Mask, dead_ends: list[int], seed: int, share: float
) -> Job[list[int]]:
    """The doors to open. Those of a smaller share are the first of those of a larger one."""
    dice, is_closed = Dice(seed), bytearray(closed)
    opened = []
    for count, room in enumerate(islice(dice.deal(dead_ends), round(share * len(dead_ends))), 1):
        options = [door for door in shape.doors_of[room] if is_closed[door]]
        still_a_dead_end = len(shape.doors_of[room]) - len(options) == 1
        if still_a_dead_end and options:  # the tip of a star has no other door
            opened.append(door := dice.choice(options))
            is_closed[door] = False
        if count % SLICE == 0:
            yield
    return opened
