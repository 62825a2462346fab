"""What a printed maze says of itself."""

from mazegame.content.words import Words
from mazegame.maze.maze import Maze


def origin_of(maze: Maze, words: Words) -> str:
    """All but the algorithm that it takes to make this maze again. Squares go without saying."""
    seed_and_size = words.seed_and_size(maze.seed, maze.layout.size)
    if maze.layout.form.has_rows:
        return seed_and_size
    return f"{seed_and_size}　{words(f'shape.{maze.shape}')}"
