"""One maze as a file."""

import numpy as np

from mazegame.content.words import Words
from mazegame.export.captions import caption_of
from mazegame.export.choices import PAPERS
from mazegame.export.page import Page
from mazegame.export.pdf import as_pdf
from mazegame.export.png import as_png
from mazegame.export.svg import as_svg
from mazegame.export.typesetting import width_of
from mazegame.maze.maze import Maze
from mazegame.ui.box import Box

EXTENSIONS = (".txt", ".png", ".svg", ".pdf", ".gif")
CAPTION, CAPTION_GAP = 16, 18
LETTER_OF_PAPER = 1 / 36  # the least size of S and G, as a share of the short side


def as_text(maze: Maze, solution: bool, openings: bool = False) -> str:
    tiles, shape = np.where(maze.walls, "#", " "), maze.layout
    if solution:
        tiles.flat[maze.flood.tiles] = "."
    if openings:  # right through, as all that is outside an outline is wall
        (top, left), (bottom, right) = maze.solution[0], maze.solution[-1]
        tiles[:top, left] = tiles[bottom:, right] = " "
    tiles.flat[[shape.start, shape.goal]] = "S", "G"
    return "".join("".join(row) + "\n" for row in tiles)


def handout(
    maze: Maze, extension: str, words: Words, paper: str, solution: bool, openings: bool
) -> bytes:
    if extension == ".txt":
        return as_text(maze, solution, openings).encode()
    page, room = page_for(maze, paper, words)
    drawn = page.draw_maze(room, maze, solution, openings=openings)
    return captioned(page, drawn, caption_of(maze, words), extension)


def page_for(maze: Maze, paper: str, words: Words) -> tuple[Page, Box]:
    """Turned to suit the maze, and the part of it that is above the caption."""
    short, long = PAPERS[paper]
    _, _, width, height = maze.layout.bounds
    page = Page((long, short) if width > height else (short, long), letter=short * LETTER_OF_PAPER)
    page.lettering = words.lettering
    return page, page.inside.cut_bottom(CAPTION, gap=CAPTION_GAP)[1]


def captioned(page: Page, drawn: Box, caption: str, extension: str) -> bytes:
    footer = page.inside._replace(y=drawn.bottom + CAPTION_GAP, h=CAPTION)
    page.write(footer, caption, min(13, footer.w / width_of(caption, page.lettering)), centred=True)
    if extension == ".pdf":
        return as_pdf([page], caption)
    return as_png(page) if extension == ".png" else as_svg(page)
