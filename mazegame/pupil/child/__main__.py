"""The child process: one thread runs the pupil's code, and two more see that it ends.

The main thread watches time and memory, and another waits for the app to go. Code that never
lets another thread run, such as `9 ** 9 ** 9`, is ended by faulthandler, which also names its line.
"""

import faulthandler
import os
import sys
import threading
from time import monotonic, sleep
from typing import IO, Any, NoReturn

from .attempt import attempt
from .confinement import bytes_used, confine, leave
from .messages import Limits, Order, Plan, receive, send
from .recorder import Recorder, line_reached
from .rooms import Site

STACK_BYTES = 128 * 2**20  # for deep recursion
HEADROOM_BYTES = 128 * 2**20  # between the limit that is watched and the one the system enforces
LAST_RESORT_SECONDS = 1.5  # after the limit
STEPS_PER_MESSAGE = 1000


class Child:
    def __init__(self, order: Order, answers: IO[bytes], last_words: IO[bytes]) -> None:
        self._order, self._answers, self._last_words = order, answers, last_words
        self._limits, self._site = Limits(*order.limits), Site(Plan(*order.plan))
        self._deadline: float | None = None  # none between runs
        self._answering = threading.Lock()
        self._runner = threading.Thread(target=self._run_all)

    def supervise(self) -> NoReturn:
        most_bytes = self._limits.megabytes * 2**20
        confine(most_bytes + STACK_BYTES + HEADROOM_BYTES)
        threading.stack_size(STACK_BYTES)
        self._runner.start()
        while self._runner.is_alive():
            sleep(0.02)
            if (deadline := self._deadline) and monotonic() > deadline:
                self._give_up("time")
            if deadline and bytes_used() > most_bytes:
                self._give_up("memory")
        leave()

    def _run_all(self) -> None:
        threading.stack_size(0)  # or each of faulthandler's threads would take as much
        order, seconds = self._order, self._limits.seconds
        for seed in order.seeds:
            self._recorder = Recorder(self._limits, order.traced, self._give_up)
            self._deadline = monotonic() + seconds
            last_resort = seconds + LAST_RESORT_SECONDS
            faulthandler.dump_traceback_later(last_resort, exit=True, file=self._last_words)
            verdict = attempt(order.text, self._site, seed, self._recorder, order.traced)
            with self._answering:
                self._answer(verdict)
            if verdict["kind"] == "too-long":
                return

    def _give_up(self, cause: str) -> None:
        """End the process, since an exception could be caught by the pupil's `except:`."""
        with self._answering:
            if self._deadline:
                line = line_reached(sys._current_frames().get(self._runner.ident or 0))
                self._answer({"kind": "too-long", "cause": cause, "line": line})
                leave()

    def _answer(self, verdict: dict[str, Any]) -> None:
        # The app may not be listening just now, and that wait is not the pupil's.
        self._deadline = None
        faulthandler.cancel_dump_traceback_later()
        recorder = self._recorder
        steps = recorder.steps[:]
        ending = {
            "verdict": verdict,
            "is_open": bytes(self._site.is_open),
            "changes": recorder.changes,
            "traced_steps": recorder.traced_steps,
            "prints_cut": recorder.prints_cut,
        }
        for first in range(0, len(steps), STEPS_PER_MESSAGE):
            send(self._answers, steps[first : first + STEPS_PER_MESSAGE])
        send(self._answers, ending)


def _taken_over(stream: int, mode: str) -> IO[bytes]:
    """Keep a standard stream for ourselves, out of the reach of the pupil's code."""
    ours = os.fdopen(os.dup(stream), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return ours


def _leave_with_the_app(orders: IO[bytes]) -> None:
    orders.read()  # it ends when the app closes the pipe, or dies
    leave()


def main() -> None:
    del sys.path[0]  # where this package was found, whose other files are not for importing
    orders, answers, last_words = _taken_over(0, "rb"), _taken_over(1, "wb"), _taken_over(2, "wb")
    faulthandler.enable(last_words)
    order = Order(*receive(orders))
    os.chdir(order.folder)
    threading.Thread(target=_leave_with_the_app, args=(orders,), daemon=True).start()
    Child(order, answers, last_words).supervise()


if __name__ == "__main__":
    main()
