"""Where a maze on paper has its way in and its way out."""

from mazegame.maze.shape import NO_CORNER, Shape


def opening_of(shape: Shape, room: int) -> int | None:
    """The start's highest piece of outer wall, or the goal's lowest. A circle's goal has none."""
    edges = [edge for edge in shape.arrays.surrounds[shape.index[room]] if edge != NO_CORNER]
    rim = [int(edge) for edge in edges if not shape.sides[edge]]
    outermost = min if room == shape.start else max
    return outermost(rim, key=lambda edge: round(shape.centre(edge)[1], 6), default=None)


def openings_of(shape: Shape) -> list[int]:
    edges = (opening_of(shape, room) for room in (shape.start, shape.goal))
    return [edge for edge in edges if edge is not None]
