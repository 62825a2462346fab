"""From a tiling to a shape: numbering its tiles and filling in its tables."""

from functools import lru_cache

import numpy as np

from mazegame.maze.geometry import Point
from mazegame.maze.job import Job, Task, finish
from mazegame.maze.shape import NO_CORNER, Arrays, Form, Numbers, Points, Shape, Size, Tiling

TILES_PER_SLICE = 4096


@lru_cache(maxsize=3)
def shaping(form: Form, size: Size) -> Task[Shape]:
    """Shared, so that all the mazes of one shape work out its tables once."""
    return Task(_shaping(form, size))


def shape_of(form: Form, size: Size) -> Shape:
    return shaping(form, size).result()


@lru_cache(maxsize=4)
def shape_at_once(form: Form, size: Size) -> Shape:
    """For other people's programs: never shared half made, so threads and Ctrl+C do no harm."""
    return finish(_shaping(form, size))


def _shaping(form: Form, size: Size) -> Job[Shape]:
    tiling = form.tiling(*size)
    yield
    arrays = yield from _numbering(tiling)
    # One object for each number, however many tables it is in.
    numbers = list(range(len(arrays.centre)))
    doors = np.tile(arrays.doors, 4)
    pairs = np.concatenate((arrays.sides[arrays.doors], arrays.ends[arrays.doors]))
    here, there = np.concatenate((pairs, pairs[:, ::-1])).T
    yield
    order = np.argsort(here * len(numbers) + there)
    yield
    neighbours = yield from _table(numbers, here[order], there[order])
    doors_of = yield from _table(numbers, here[order], doors[order])
    sides = yield from _table(numbers, arrays.doors.repeat(2), arrays.sides[arrays.doors].ravel())
    rooms, door_list = ([numbers[n] for n in of.tolist()] for of in (arrays.rooms, arrays.doors))
    return Shape(form, size, tiling, arrays, rooms, door_list, neighbours, doors_of, sides)


def _table(numbers: list[int], tiles: Numbers, entries: Numbers) -> Job[list[tuple[int, ...]]]:
    """For every tile, the entries listed against it. `tiles` is sorted."""
    table: list[tuple[int, ...]] = []
    for first in range(0, len(numbers), TILES_PER_SLICE):
        beyond = min(first + TILES_PER_SLICE, len(numbers))
        cuts = np.searchsorted(tiles, np.arange(first, beyond + 1))
        listed = tuple(numbers[entry] for entry in entries[cuts[0] : cuts[-1]].tolist())
        cuts -= cuts[0]
        table += [listed[a:b] for a, b in zip(cuts[:-1].tolist(), cuts[1:].tolist(), strict=True)]
        yield
    return table


def _numbering(tiling: Tiling) -> Job[Arrays]:
    """Only whole numbers decide any order here, so that a seed's maze hangs on no rounding."""
    corners, point_count = tiling.corners, len(tiling.points)
    following = np.roll(corners, -1, axis=1)
    following = np.where(following == NO_CORNER, corners[:, :1], following)
    real = corners != NO_CORNER
    room_of_side = np.nonzero(real)[0]
    low, high = np.minimum(corners, following)[real], np.maximum(corners, following)[real]
    yield
    # A side of a room is known by its two ends, and a door is a side that two rooms have.
    names = (low + high) * point_count + low
    order = np.argsort(names, kind="stable")
    is_new = np.diff(names[order], prepend=-1) != 0
    first, last = order[is_new], order[np.roll(is_new, -1)]
    ends = np.column_stack((low[first], high[first]))
    sides = np.column_stack((room_of_side[first], room_of_side[last]))
    is_door = first != last
    edge_of_side = np.empty_like(order)
    edge_of_side[order] = is_new.cumsum() - 1
    yield

    halfway = middles(tiling.points[ends[:, 0]], tiling.points[ends[:, 1]], tiling.pole)
    centres = np.concatenate((tiling.points, halfway, tiling.centres))
    if tiling.squares:
        columns, rows = (2 * centres).astype(np.intp).T
        width, height = tiling.squares
        numbers, count = rows * (2 * width + 1) + columns, (2 * width + 1) * (2 * height + 1)
    else:
        numbers, count = np.arange(len(centres)), len(centres)
    points, edges, rooms = np.split(numbers, (point_count, point_count + len(ends)))
    uses, rim_uses = (np.bincount(e.ravel(), minlength=point_count) for e in (ends, ends[~is_door]))
    yield

    arrays = Arrays(
        rooms=rooms,
        doors=np.sort(edges[is_door]),
        edges=edges,
        pillars=points[uses > 0],
        inner_pillars=points[(uses > 0) & (rim_uses == 0)],
        centre=np.zeros((count, 2)),
        sides=np.zeros((count, 2), np.intp),
        ends=np.zeros((count, 2), np.intp),
        corners=np.where(real, points[corners], NO_CORNER),
        surrounds=np.full_like(corners, NO_CORNER),
    )
    arrays.surrounds[real] = edges[edge_of_side]
    arrays.centre[numbers] = centres
    yield
    arrays.sides[edges], arrays.ends[edges] = rooms[sides], points[ends]
    return arrays


def middles(one: Points, other: Points, pole: Point | None) -> Points:
    """Of the edges between these pillars."""
    halfway: Points = (one + other) / 2
    if pole:  # the middle of an arc lies on its ring
        near, far, chord = (np.hypot(*(points - pole).T) for points in (one, other, halfway))
        halfway = pole + (halfway - pole) * ((near + far) / 2 / chord)[:, None]
    return halfway
