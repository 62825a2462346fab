"""The unit of cost, and a result beside its target."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from textwrap import wrap
from time import process_time
from typing import NamedTuple

from tests.driver import pygame


class Result(NamedTuple):
    """One row of the table in docs/performance.md."""

    work: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    details: str = ""

    @property
    def met(self):
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))

    def __str__(self):
        target = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}"
        verdict = (
            f"{target}: {'met' if self.met else 'MISSED'}" if self.at_most or self.at_least else ""
        )
        row = f"{self.work:<58}{self.value:>9.2f} {self.unit:<8}{verdict}".rstrip()
        return "\n".join(
            [row, *wrap(self.details, 96, initial_indent="    ", subsequent_indent="    ")]
        )


def listed(values):
    return ", ".join(f"{name} {value:.3g}" for name, value in values.items())


def worst_of(work, values, unit, at_most=None):
    return Result(work, max(values.values()), unit, at_most, details=listed(values))


def in_own_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def cpu_seconds(work):
    began = process_time()
    work()
    return process_time() - began


def copy_seconds():
    """Measured afresh beside each benchmark, since a shared machine's speed drifts."""
    source, target = (pygame.Surface((1920, 1080), depth=32) for _ in range(2))
    source.fill("navy")
    return median(cpu_seconds(lambda: target.blit(source)) for _ in range(300))
