"""The app's end of one child process. A thread does all the waiting, so no frame has to."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from typing import IO, Any

from mazegame.pupil.child.messages import FILENAME, Order, Step, receive, send

READ_AHEAD_STEPS = 20_000  # with these waiting to be taken, the child is left to wait too

Answer = tuple[list[Step], dict[str, Any]]  # the steps of one run, and its ending


def _environment() -> dict[str, str]:
    """A fixed hash seed gives sets of strings the same order on every run."""
    # What the app itself was told to ignore belongs to some other Python.
    heeded = () if sys.flags.ignore_environment else ("PYTHONHOME", "PYTHONDONTWRITEBYTECODE")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTHON") or name in heeded
    }
    if sys.flags.no_user_site:
        kept["PYTHONNOUSERSITE"] = "1"
    return kept | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Process:
    def __init__(self, order: Order) -> None:
        self._answers: SimpleQueue[Answer] = SimpleQueue()
        self._change = threading.Condition()  # of the three below
        self._steps_waiting, self._stopped = 0, False
        self._child: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._attend, args=(order,), daemon=True)
        self._thread.start()

    @property
    def alive(self) -> bool:
        return self._thread.is_alive()

    def answer(self, wait: float) -> Answer | None:
        try:
            answer = self._answers.get(timeout=wait)
        except Empty:
            return None
        with self._change:
            self._steps_waiting -= len(answer[0]) + 1
            self._change.notify()
        return answer

    def stop(self) -> None:
        with self._change:
            self._stopped = True
            self._change.notify()
            if self._child:
                _kill(self._child)

    def _attend(self, order: Order) -> None:
        try:
            # A file, as a pipe that nobody is reading could fill up and hold the child's end back.
            with TemporaryFile() as last_words:
                self._converse(order, last_words)
                last_words.seek(0)
                verdict = _verdict_from(last_words.read().decode(errors="replace"))
        except OSError as error:
            verdict = {"kind": "error", "cause": "cannot_start", "message": str(error)}
        self._answers.put(([], {"verdict": verdict}))  # taken only if an answer is missing

    def _converse(self, order: Order, last_words: IO[bytes]) -> None:
        child = subprocess.Popen(
            [sys.executable, "-m", "child"],
            cwd=Path(__file__).parent,  # never the pupil's folder, which may hold a random.py
            env=_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=last_words,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert child.stdin and child.stdout
        with suppress(OSError, EOFError, ValueError), child:
            try:
                self._child = child
                send(child.stdin, tuple(order))
                for _ in order.seeds:
                    if not self._has_room():
                        break
                    self._pass_on(child.stdout)
            finally:
                with self._change:
                    self._child = None
                    _kill(child)

    def _has_room(self) -> bool:
        """Wait until it has. False if the process was stopped meanwhile."""
        with self._change:
            self._change.wait_for(lambda: self._stopped or self._steps_waiting < READ_AHEAD_STEPS)
            return not self._stopped

    def _pass_on(self, pipe: IO[bytes]) -> None:
        steps: list[Step] = []
        while isinstance(message := receive(pipe), list):
            steps += message
        with self._change:
            self._steps_waiting += len(steps) + 1
        self._answers.put((steps, message))


def _kill(child: subprocess.Popen[bytes]) -> None:
    """Along with anything that it started. On Windows, the child's own job sees to those."""
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)


def _verdict_from(last_words: str) -> dict[str, Any]:
    """What faulthandler wrote, if anything, as the child went down."""
    found = re.search(rf'File "{FILENAME}", line (\d+)', last_words)
    line = int(found[1]) if found else None
    if last_words.startswith("Timeout"):
        return {"kind": "too-long", "cause": "time", "line": line}
    return {"kind": "error", "cause": "crash", "line": line, "message": last_words.split("\n")[0]}
