"""Run every benchmark but the soak, and print each result beside its target."""

import platform
import sys

from benchmarks import frames, generators, real_window, saving, start_up
from benchmarks.measure import copy_seconds

PARTS = {
    "window": real_window.real_window,
    "lab": real_window.lab,
    "saving": saving.saving,
    "playing": frames.playing,
    "largest": frames.largest,
    "timeline": generators.timeline,
    "mazelib": generators.beside_mazelib,
    "scaling": generators.scaling,
    "start": start_up.start_up,
}

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
print(f"One copy of a 1920×1080 surface: {copy_seconds() * 1000:.2f} ms\n")
missed = 0
for part in sys.argv[1:] or PARTS:
    for result in PARTS[part]():
        print(result, flush=True)
        missed += not result.met
print(f"\nTargets missed: {missed}")
