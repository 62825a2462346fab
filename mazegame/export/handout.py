"""One maze as a file."""

import numpy as np

from mazegame.content.words import Words
from mazegame.export.captions import origin_of
from mazegame.export.formats import as_pdf, as_png, as_svg
from mazegame.export.page import A4, Page
from mazegame.maze.maze import Maze

EXTENSIONS = (".txt", ".png", ".svg", ".pdf")


def as_text(maze: Maze, solution: bool) -> str:
    tiles = np.where(maze.walls, "#", " ")
    if solution:
        tiles.flat[maze.flood.tiles] = "."
    tiles.flat[[maze.layout.start, maze.layout.goal]] = "S", "G"
    return "".join("".join(row) + "\n" for row in tiles)


def handout(maze: Maze, extension: str, solution: bool, words: Words) -> bytes:
    if extension == ".txt":
        return as_text(maze, solution).encode()
    _, _, width, height = maze.layout.bounds
    page = Page((A4[1], A4[0]) if width > height else A4)
    footer, room = page.inside.cut_bottom(16, gap=18)
    drawn = page.draw_maze(room, maze, solution)
    caption = f"{words.name(maze.algorithm)}　{origin_of(maze, words)}"
    page.write(footer._replace(y=drawn.bottom + 18), caption, 13, centred=True)
    if extension == ".pdf":
        return as_pdf([page], caption)
    return as_png(page) if extension == ".png" else as_svg(page)
