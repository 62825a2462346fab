"""How a run of a pupil's file turned out, and how to say so."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from mazegame.pupil.child.messages import Limits


class Words(Protocol):
    def __call__(self, key: str, /, **values: object) -> str: ...


class Kind(StrEnum):
    PERFECT = "perfect"
    IMPERFECT = "imperfect"
    ERROR = "error"
    TOO_LONG = "too-long"


class Verdict(NamedTuple):
    """Rooms and doors are known by their places in the shape's lists."""

    kind: Kind
    cause: str = ""  # the entry `code.advice.<cause>` says what to do
    line: int | None = None
    message: str = ""  # Python's own
    word: str = ""  # one that the advice speaks of
    cut_off: tuple[int, ...] = ()  # the rooms with no route from the start
    closing_doors: tuple[int, ...] = ()  # one for each loop
    loop: tuple[int, ...] = ()  # the rooms of the first loop
    loop_step: int = 0  # the step that closed it
    limits: Limits = Limits()

    @property
    def finished(self) -> bool:
        return self.kind in (Kind.PERFECT, Kind.IMPERFECT)

    @property
    def loops(self) -> int | None:
        return len(self.closing_doors) if self.finished else None

    @property
    def unreachable(self) -> int | None:
        return len(self.cut_off) if self.finished else None

    def headline(self, words: Words) -> str:
        where = "_at" if self.line and not self.finished else ""
        return words(f"code.verdict.{self.kind}{where}", line=self.line)

    def flaws(self, words: Words) -> dict[str, str]:
        """A sentence for each sort that the maze has."""
        return {
            flaw: words(f"code.flaw.{flaw}{'' if count > 1 else '_one'}", count=count)
            for flaw, count in (("unreachable", self.unreachable), ("loops", self.loops))
            if count
        }

    def advice(self, words: Words) -> str:
        if self.kind is Kind.PERFECT:
            return words("code.verdict.why_perfect")
        values = {"line": self.line, "word": self.word, **self.limits._asdict()}
        return words(f"code.advice.{self.cause}", **values) if self.cause else ""

    def in_full(self, words: Words) -> str:
        """On one line."""
        message = " ".join(self.message.split())
        said = [self.headline(words), message and f"[{message}]", *self.flaws(words).values()]
        return " ".join(filter(None, (*said, *self.advice(words).split("\n"))))
