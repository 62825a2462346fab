"""The key beside a board. It names what is on the board, and nothing else."""

import numpy as np

from mazegame.algorithms.algorithm import Family
from mazegame.board.cast import CHICK, MAKERS, draw_character
from mazegame.board.inks import GROUP_INKS, Ink, palette
from mazegame.board.maker import is_tossed, ringed, standing_room
from mazegame.board.maze_view import draw_end
from mazegame.board.picture import last_closing
from mazegame.board.playback import Playback
from mazegame.board.views import Look
from mazegame.content.cue import View
from mazegame.maze import step as tile
from mazegame.maze.maze import Maze
from mazegame.study.recording import Recording
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import LABEL, Canvas
from mazegame.ui.sprites import paint_drawing

# Each entry of a legend, with its sprite and ink.
MARKS: dict[str, tuple[str, int]] = {
    "wall": ("square", Ink.WALL),
    "undug": ("square", Ink.UNDUG),
    "candidate": ("ring", Ink.CANDIDATE),
    "gap": ("ring", Ink.CANDIDATE),
    "working": ("dash", Ink.WORKING),
    "erased": ("dash", Ink.FADED),
    "focus": ("dash", Ink.FOCUS),
    "wandered": ("dash", Ink.WORKING),
    "run": ("square", Ink.RUN),
    "closed_run": ("square", Ink.CLOSED_RUN),
    "tossed": ("left", Ink.TEXT),
    "refused": ("cross", Ink.FOCUS),
    "solution": ("dash", Ink.SOLUTION),
    "group": ("square", GROUP_INKS[1]),
    "dead_end": ("diamond", Ink.WORKING),
    "junction": ("triangle", Ink.CANDIDATE),
    "straight": ("square", Ink.FADED),
    "room": ("disc", Ink.TEXT),
    "passage": ("dash", Ink.CANDIDATE),
    "trail": ("dash", Ink.WORKING),
    "tried": ("dash", Ink.FADED),
    "in_hand": ("focus", Ink.FOCUS),
    "seen": ("square", Ink.SEEN),
    "filled": ("square", Ink.UNDUG),
    "waiting": ("ring", Ink.CANDIDATE),
    "touched": ("dash", Ink.TOUCHED),
    "route": ("dash", Ink.SOLUTION),
    **dict.fromkeys(("way", "shortest", "new_door", "goals_wall"), ("dash", Ink.WORKING)),
    "left": ("dash", Ink.CANDIDATE),
}
DRAWINGS = {"target": "carrot", "coin": "coin-up"}
_WORKING = {tile.PATH, tile.WALK, tile.NEW_WALL}


def marks_on(recording: Recording, playback: Playback) -> tuple[str, ...]:
    if maze := recording.maze_at(playback.step):
        return finished_marks(maze, playback.look)
    timeline = recording.timeline
    moment = timeline.at(playback.step)
    # While it plays, marks that come and go keep their place, or the key would flicker.
    playing = playback.playing and moment.step > 0
    states = timeline.states if playing else set(np.unique(moment.tiles).tolist())
    marks = timeline.marks if playing else set(moment.marks)
    tosses = is_tossed(timeline.marks)
    rings = playback.readable and (
        not tosses if playing else bool(ringed(moment, standing_room(timeline, moment.step)))
    )
    begun, runs = moment.step > 0, tile.RUN in marks
    working = bool(states & _WORKING)
    on_a_wall = begun and moment.shape.index[moment.focus] < 0
    shown = {
        "wall": True,
        "candidate": tile.FRONTIER in states or (rings and tile.OPTIONS in marks),
        "gap": rings and tile.GAP in marks,
        "group": tile.MERGED in timeline.marks and begun,
        "target": tile.TARGET in timeline.marks and begun,
        "working": working and not runs,
        "wandered": tile.TRAIL in timeline.marks and moment.step > 1,
        "run": runs and working,
        "closed_run": runs and (playing or last_closing(timeline, moment) > 0),
        "coin": tile.COIN in marks,
        "tossed": tosses and tile.COIN in marks,
        "erased": tile.ERASED in marks,
        "refused": tile.REFUSED in marks,
        "focus": on_a_wall and not runs and (playing or tile.REFUSED not in marks),
    }
    return (*(mark for mark, there in shown.items() if there), "start", "goal")


def finished_marks(maze: Maze, look: Look) -> tuple[str, ...]:
    solution = ["solution"] if look.solution else []
    if look.view is View.FEATURES:
        kinds = zip(("dead_end", "junction", "straight"), maze.features, strict=False)
        return (*(mark for mark, rooms in kinds if rooms.any()), *solution)
    ground = {View.PLAIN: ("wall",), View.TREE: ("room", "passage")}.get(look.view, ())
    return (*ground, *solution, "start", "goal")


def draw_mark(canvas: Canvas, box: Box, mark: str) -> None:
    if mark in MARKS:
        sprite, ink = MARKS[mark]
        canvas.sprite(box, sprite, palette(canvas.theme)[ink])
    elif mark == "you":
        draw_character(canvas, box.inset(-3, 0), CHICK)
    elif mark == "maker":
        draw_character(canvas, box, MAKERS[Family.DIG])
    elif mark in DRAWINGS:
        canvas.add(paint_drawing, square_at(box.centre, min(box.w, box.h)), DRAWINGS[mark])
    else:
        draw_end(canvas, box, mark)


def draw_legend(canvas: Canvas, box: Box, marks: tuple[str, ...]) -> None:
    """Two rows, in columns as wide as their words need."""
    names = [canvas.words(f"mark.{mark}") for mark in marks]
    columns = (len(marks) + 1) // 2
    widths = [
        max(canvas.width_of(name, LABEL) for name in names[column::columns]) + 36
        for column in range(columns)
    ]
    gap = min(90, (box.w - sum(widths)) / max(1, columns - 1))
    for number, (mark, name) in enumerate(zip(marks, names, strict=True)):
        row, column = divmod(number, columns)
        x = box.x + sum(widths[:column]) + gap * column
        swatch, text = Box(x, box.y + row * box.h / 2, widths[column], box.h / 2).cut_left(
            28, gap=8
        )
        draw_mark(canvas, swatch, mark)
        canvas.label(text, name)
