"""`mazegame export`: one maze as a file."""

import argparse
from collections.abc import Sequence

from mazegame import Maze, generate
from mazegame.algorithms import BY_ID, Algorithm, working_on
from mazegame.cli.own_maker import own_maker
from mazegame.cli.saving import check_names, extension_of, paper_of, save
from mazegame.cli.which_maze import checked_form, seed_of
from mazegame.content.words import Words
from mazegame.export.handout import EXTENSIONS, handout
from mazegame.maze.shape import Size
from mazegame.settings import Settings, SettingsError
from mazegame.shell.language import first_words

MOST_GIF_ROOMS = 2400


def run(settings: Settings, flags: argparse.Namespace) -> int:
    extension = extension_of(flags.output, EXTENSIONS)
    _check_flags(flags, extension, settings.size)
    form = checked_form(settings)
    if "code" in flags and "algorithm" in flags:
        raise SettingsError("give --algorithm or --code, not both.")
    if settings.algorithm not in (working := working_on(form)):
        raise SettingsError(
            f"{settings.algorithm} needs a full rectangle of squares, so it cannot make the shape "
            f"{form.id}. These can: {', '.join(working)}."
        )
    if extension == ".txt" and not form.tiling(*settings.size).squares:
        raise SettingsError(
            f"a .txt file can show only square rooms, which the shape {form.id} lacks. "
            "Use .png, .svg or .pdf."
        )
    seed = seed_of(settings)
    if own := own_maker(settings, range(seed, seed + 1)):
        if not (maze := own.maze(seed)):
            return own.report()
    else:
        maze = generate(settings.algorithm, seed, *settings.size, form)
    maze = maze.with_loops(flags.loops)
    maker = own.algorithm if own else BY_ID[settings.algorithm]
    content = _contents(maker, maze, extension, first_words(settings), flags)
    save({flags.output: content}, flags.force, maze.seed)
    return 0


def _check_flags(flags: argparse.Namespace, extension: str, size: Size) -> None:
    if "paper" in flags and extension in (".txt", ".gif"):
        raise SettingsError(f"a {extension} file has no page, so leave out --paper.")
    if flags.step is not None:
        if extension == ".txt":
            raise SettingsError("a .txt file cannot show a step's marks. Use .png, .svg or .pdf.")
        _refuse(flags, ("solution", "loops", "openings"), "--step")
    if extension == ".gif":
        _refuse(flags, ("loops", "openings"), "a .gif of the making")
        if size[0] * size[1] > MOST_GIF_ROOMS:
            raise SettingsError(
                f"for a .gif, width × height can be at most {MOST_GIF_ROOMS:,}, such as 60x40, "
                f"not {size[0]}x{size[1]}."
            )
    check_names([flags.output], flags.force)


def _refuse(flags: argparse.Namespace, names: Sequence[str], other: str) -> None:
    for name in names:
        if getattr(flags, name):
            raise SettingsError(f"--{name} is for a finished maze, so it cannot go with {other}.")


def _contents(
    algorithm: Algorithm, maze: Maze, extension: str, words: Words, flags: argparse.Namespace
) -> bytes:
    step = maze.steps if flags.step is None else flags.step
    if step > maze.steps:
        raise SettingsError(
            f"with seed {maze.seed} this maze is finished at step {maze.steps:,}, so it has no "
            f"step {step:,}."
        )
    if step == maze.steps and extension != ".gif":
        return handout(maze, extension, words, paper_of(flags), flags.solution, flags.openings)
    from mazegame.export import slides  # only these need pygame

    if extension == ".gif":
        return slides.animation(algorithm, maze, step, words, flags.solution)
    return slides.half_made(algorithm, maze, step, extension, words, paper_of(flags))
