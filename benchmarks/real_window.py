"""What the whole process costs: the real command line, paced, in a 1080p window under Xvfb."""

from benchmarks.measure import Result, copy_seconds, in_own_process, listed, worst_of
from benchmarks.screen import x_server
from benchmarks.visitor import digging, minimising, playing, visit, watching
from mazegame import SHAPES, SOLVERS

ATTRACT_SECONDS = 60


def _on_every_shape(screen, keys):
    return [(f"--scene {screen} --shape {it}", watching, it, keys, True) for it in SHAPES]


def _alone(shape, number):
    """One solver on each shape, so that every solver has a turn."""
    place = number % len(SOLVERS)
    keys = "down " * (place + 1) + "home right space"
    return f"--scene solve --shape {shape}", watching, f"{SOLVERS[place]} on {shape}", keys, True


# Each row's target, and its visits: flags, a script, and the script's arguments.
ROWS = {
    "Watch": (6, _on_every_shape("watch", "space +")),  # + skips the slow start, which costs less
    "Solve, all five": (6, _on_every_shape("solve", "")),
    "Solve, one solver": (6, [_alone(shape, number) for number, shape in enumerate(SHAPES)]),
    "Play": (6, [("--scene play", playing)]),
    "Dig": (6, [("--scene dig", digging)]),
    "Race": (16, _on_every_shape("race", "space")),
    "Home": (16, [("--scene home", watching, "home", "", False, 10)]),
    "The attract loop": (16, [("--kiosk", watching, "attract", "", False, ATTRACT_SECONDS)]),
    "Paused": (
        0.5,
        [
            ("--scene watch", watching, "watch", "space space", False),
            ("--scene solve", watching, "solve", "space", False),
            ("--scene race", watching, "race", "space space", False),
            ("--scene play", watching, "play", "left enter", False),
            ("--scene dig", watching, "dig", "enter", False),
            ("--scene race", minimising, "minimised"),
        ],
    ),
}


def real_window():
    servers, paces = {}, {}
    with x_server() as (server, environment):
        for row, (target, visits) in ROWS.items():
            stretches, before = {}, copy_seconds()
            for each in visits:
                stretches |= in_own_process(visit, environment, server.pid, *each)
            copy_a_tick = 60 * (before + copy_seconds()) / 2
            ours = {name: it.cpu_seconds / copy_a_tick for name, it in stretches.items()}
            yield worst_of(f"{row}: each 1/60 s", ours, "copies", target)
            servers[row] = max(it.servers_cpu_seconds for it in stretches.values()) / copy_a_tick
            if row != "Paused":
                paces[row] = min(it.passes for it in stretches.values())
    yield worst_of("The X server, besides", servers, "copies")
    # A frame that is dropped costs nothing, so the rows above count only if this is near 60.
    yield Result(
        "Fewest frames a second", min(paces.values()), "", at_least=55, details=listed(paces)
    )
