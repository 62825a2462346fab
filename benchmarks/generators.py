"""What making, recording and seeking a maze cost."""

import random
from functools import partial
from importlib import import_module
from itertools import count
from statistics import median

import numpy as np

import mazegame
from benchmarks.measure import Result, copy_seconds, cpu_seconds, listed, worst_of
from mazegame.algorithms import BY_ID
from mazegame.maze.shapes import SQUARE
from mazegame.maze.shaping import shape_at_once
from mazegame.study.recording import Making

IN_MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "recursive-division": "Division",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "wilson": "Wilsons",
    "aldous-broder": "AldousBroder",
    "binary-tree": "BinaryTree",
    "sidewinder": "Sidewinder",
}
# One is very slow there, and two vary widely.
RUNS = {"kruskal": 1, "wilson": 61, "aldous-broder": 61}


def timeline():
    for seed in count():
        recording = Making(BY_ID["aldous-broder"], shape_at_once(SQUARE, (200, 120)), seed)
        while recording.work():
            pass
        if recording.length >= 1_000_000:
            break
    history = recording.timeline
    yield Result(
        "Aldous-Broder's history, per step", history.bytes_used / history.length, "bytes", 24
    )
    steps = random.Random(0).sample(range(history.length), 500)
    seeks = [min(cpu_seconds(partial(history.at, step)) for _ in range(3)) for step in steps]
    yield Result("Worst of 500 seeks in a million steps", max(seeks) / copy_seconds(), "copies", 16)


def generating():
    ratios = {}
    tables = cpu_seconds(partial(shape_at_once, SQUARE, (100, 60)))  # which every maze then shares
    random.seed(0)  # mazelib draws on the two global generators
    np.random.seed(0)
    for algorithm, name in IN_MAZELIB.items():
        peer = getattr(import_module(f"mazelib.generate.{name}"), name)
        ours, theirs = [], []
        for seed in range(RUNS.get(algorithm, 15)):  # by turns, so that drift hits both alike
            ours.append(cpu_seconds(partial(mazegame.generate, algorithm, seed, 100, 60)))
            theirs.append(cpu_seconds(peer(60, 100).generate))
        ratios[algorithm] = median(theirs) / median(ours)
    middle = median(ratios.values())
    yield Result("generate beside mazelib: median", middle, "×", at_least=2, details=listed(ratios))
    yield Result("Working out a 100×60 shape, once", tables / copy_seconds(), "copies")


def _per_step(algorithm, size, seeds):
    shape_at_once(SQUARE, size)
    steps = []
    seconds = cpu_seconds(
        lambda: steps.extend(mazegame.generate(algorithm, s, *size).steps for s in seeds)
    )
    return seconds / sum(steps)


def scaling():
    ratios = {
        algorithm: median(
            _per_step(algorithm, (200, 120), [seed]) / _per_step(algorithm, (20, 12), range(100))
            for seed in range(15)
        )
        for algorithm in mazegame.ALGORITHMS
    }
    yield worst_of("A step at 200×120 against 20×12, worst algorithm", ratios, "×", 1.5)
