"""`mazegame worksheet`: sheets for pupils, and their answers."""

import argparse
from dataclasses import replace

from mazegame.cli.output import tell
from mazegame.cli.saving import check_names, extension_of, paper_of, save
from mazegame.cli.which_maze import checked_form, seed_of
from mazegame.export.pdf import as_pdf
from mazegame.export.sheets import TooFewMazesError, printout
from mazegame.export.sheets.sheet import Order
from mazegame.maze.shape import Size
from mazegame.settings import Settings, SettingsError
from mazegame.shell.language import first_words

MOST_CLASS_ROOMS = 100_000  # pupils × width × height
BY_HAND_SIZES = {"square": (6, 4), "hexagon": (6, 4), "circle": (6, 4), "triangle": (9, 4)}
BY_HAND_OUTLINE, BY_HAND_SIDE = (10, 10), 20


def run(settings: Settings, flags: argparse.Namespace) -> None:
    paths = [flags.output, flags.key] if flags.key else [flags.output]
    for path in paths:
        extension_of(path, (".pdf",))
    check_names(paths, flags.force)
    settings = replace(settings, size=_sheet_size(settings, flags))
    seed, words = seed_of(settings), first_words(settings)
    order = Order(words, settings.size, checked_form(settings), paper_of(flags))
    try:
        sheets, key = printout(flags.kind, order, seed, flags.pupils)
    except TooFewMazesError:
        raise SettingsError(
            f"this size has too few mazes for {flags.pupils} pupils to get different ones. "
            "Choose a larger --size."
        ) from None
    files = {flags.output: as_pdf(sheets if flags.key else sheets + key, words("worksheet.title"))}
    if flags.key:
        files[flags.key] = as_pdf(key, words("worksheet.answers"))
    save(files, flags.force, seed)
    if flags.pupils and not flags.key:
        tell(f"Pages 1 to {len(sheets)} are for pupils. The answers follow them.")


def _sheet_size(settings: Settings, flags: argparse.Namespace) -> Size:
    width, height = settings.size
    if flags.kind == "by-hand":
        if "size" not in flags:  # the usual size would take a pupil all day
            return BY_HAND_SIZES.get(settings.form.id, BY_HAND_OUTLINE)
        if max(width, height) > BY_HAND_SIDE:
            raise SettingsError(
                f"a grid to fill in by hand can be at most {BY_HAND_SIDE}x{BY_HAND_SIDE}, "
                f"not {width}x{height}."
            )
    if (flags.pupils or 1) * width * height > MOST_CLASS_ROOMS:
        raise SettingsError(
            f"at {width}x{height} a class set can be for at most "
            f"{MOST_CLASS_ROOMS // (width * height)} pupils, not {flags.pupils}: pupils × width × "
            f"height may not pass {MOST_CLASS_ROOMS:,}."
        )
    return width, height
