"""Run every benchmark but the soak, and print each result beside its target."""

import platform
import sys

from benchmarks import frames, generators, lab, largest, real_window, saving, solvers, start_up
from benchmarks.measure import copy_seconds

# In the order of the table in docs/performance.md.
PARTS = {
    "window": real_window.real_window,
    "largest": largest.largest,
    "generate": generators.generating,
    "solve": solvers.solving,
    "start": start_up.start_up,
    "lab": lab.lab,
    "saving": saving.saving,
    "passes": frames.passes,
    "timeline": generators.timeline,
    "scaling": generators.scaling,
}


def main(parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no part {min(unknown)}. Choose from {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"One copy of a 1920×1080 surface: {copy_seconds() * 1000:.2f} ms\n")
    missed = 0
    for part in parts:
        for result in PARTS[part]():
            print(result, flush=True)
            missed += not result.met
    print(f"\nTargets missed: {missed}")


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
