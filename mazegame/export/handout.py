"""One maze as a file."""

import numpy as np

from mazegame.content.words import Words
from mazegame.export.formats import as_pdf, as_png, as_svg
from mazegame.export.page import A4, Page
from mazegame.maze.maze import Maze

EXTENSIONS = (".txt", ".png", ".svg", ".pdf")


def as_text(maze: Maze, solution: bool) -> str:
    tiles = np.where(maze.walls, "#", " ")
    if solution:
        tiles.flat[maze.flood.route] = "."
    tiles.flat[[maze.grid.start, maze.grid.goal]] = "S", "G"
    return "".join("".join(row) + "\n" for row in tiles)


def handout(maze: Maze, extension: str, solution: bool, words: Words) -> bytes:
    if extension == ".txt":
        return as_text(maze, solution).encode()
    page = Page((A4[1], A4[0]) if maze.width > maze.height else A4)
    footer, room = page.inside.cut_bottom(16, gap=18)
    drawn = page.draw_maze(room, maze, solution)
    named = words.seed_and_size(maze.seed, (maze.width, maze.height))
    caption = f"{words.name(maze.algorithm)}　{named}"
    page.write(footer._replace(y=drawn.bottom + 18), caption, 13, centred=True)
    if extension == ".pdf":
        return as_pdf([page], caption)
    return as_png(page) if extension == ".png" else as_svg(page)
