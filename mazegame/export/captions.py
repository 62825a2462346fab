"""What a printed maze says of itself."""

from mazegame.content.words import Words
from mazegame.maze.maze import Maze


def origin_of(maze: Maze, words: Words) -> str:
    """All but the algorithm that it takes to make this maze again. Squares go without saying."""
    parts = [words.seed_and_size(maze.seed, maze.layout.size)]
    if not maze.layout.form.has_rows:
        parts.append(words(f"shape.{maze.shape}"))
    if maze.new_doors:
        parts.append(words("common.loop_share", share=maze.loop_share))
    return "　".join(parts)


def caption_of(maze: Maze, words: Words) -> str:
    return f"{words.name(maze.algorithm)}　{origin_of(maze, words)}"
