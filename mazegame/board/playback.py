"""Where we are in a timeline, how fast we move, and how its end is shown."""

from bisect import bisect_left, bisect_right
from typing import Protocol

from mazegame.board.views import Look
from mazegame.content.cue import View
from mazegame.ui.actions import SIDEWAYS, Action, turned

SLIDE = 0.05
GLIDE_SECONDS, LONGEST_GLIDE = 0.25, 0.5  # for a step taken by hand, and one that is played
FASTEST_GLIDE = 40  # steps a second; beyond this, motion gives way to plain change
HOLD_DELAY, HOLD_RAMP, HOLD_FIRST_RATE = 0.35, 2.5, 8
REVEAL_SECONDS = {View.PLAIN: 0.0, View.DISTANCE: 2.5, View.FEATURES: 0.0, View.TREE: 1.5}
SOLUTION_SECONDS = 1.5
EXCERPT_SECONDS = 8  # a few steps that a lesson has picked out are spread over this long


class Playable(Protocol):
    @property
    def length(self) -> int:
        """The steps recorded so far."""

    @property
    def complete(self) -> bool: ...

    def pace(self, step: int) -> float:
        """Steps a second at normal speed."""

    def milestones(self) -> list[int]: ...


class Playback:
    def __init__(self, source: Playable, reduced_motion: bool) -> None:
        self.source, self._reduced_motion = source, reduced_motion
        self.playing = False
        self.doublings = 0
        self.view, self.solution = View.PLAIN, False
        self._position = 0.0
        self._to_end = False  # following the end of a source that is still being recorded
        self._excerpt: range | None = None  # the steps to play, if not all the rest
        self._glide_age = LONGEST_GLIDE
        self._view_age = self._solution_age = 0.0

    @property
    def step(self) -> int:
        return self.source.length if self._to_end else min(int(self._position), self.source.length)

    @property
    def finished(self) -> bool:
        return self.source.complete and self.step == self.source.length

    @property
    def speed(self) -> float:
        pace = self.source.pace(self.step)
        if self._excerpt:
            pace = min(pace, max(1, len(self._excerpt) / EXCERPT_SECONDS))
        wanted = pace * 2.0**self.doublings
        return max(1, min(wanted, max(self.source.length, 2)))

    @property
    def glide(self) -> float:
        """How far the current step has been acted out, from 0 to 1."""
        if self._reduced_motion or not self.legible:
            return 1
        seconds = min(LONGEST_GLIDE, 1 / self.speed) if self.playing else GLIDE_SECONDS
        return min(1, self._glide_age / seconds)

    @property
    def legible(self) -> bool:
        """Slow enough for the eye to follow."""
        return not self.playing or self.speed <= FASTEST_GLIDE

    @property
    def readable(self) -> bool:
        """Slow enough for marks that last only one step."""
        return not self.playing or self.speed <= FASTEST_GLIDE / 4

    @property
    def look(self) -> Look:
        def share(age: float, seconds: float) -> float:
            return 1 if self._reduced_motion or age >= seconds else age / seconds

        drawn = share(self._solution_age, SOLUTION_SECONDS) if self.solution else 0
        return Look(self.view, share(self._view_age, REVEAL_SECONDS[self.view]), drawn)

    @property
    def waiting(self) -> bool:
        """Sent to an end that is still being recorded."""
        return self._to_end and not self.source.complete

    def set_up(
        self,
        step: int | None,
        play: bool,
        view: View,
        solution: bool = False,
        until: int | None = None,
    ) -> None:
        """Begin afresh at this step, or with none given, at the last."""
        if step is None:
            self.go_to_end()
        else:
            self.seek(step)
            self._position = step  # even if it is yet to be recorded
            self._excerpt = range(step, until) if until else None
        self.playing, self.view, self.solution, self.doublings = play, view, solution, 0
        self._view_age = self._solution_age = 0

    def load(self, source: Playable) -> None:
        """Another maze: finished if this one was, and otherwise from step 0."""
        at_end = self._to_end or self.finished
        self.source, self._excerpt = source, None
        self._position, self._to_end, self._glide_age = 0, at_end, LONGEST_GLIDE

    def seek(self, step: float) -> None:
        self._position = max(0, min(step, self.source.length))
        self.playing = self._to_end = False
        self._excerpt = None
        self._glide_age = LONGEST_GLIDE

    def go_to_end(self) -> None:
        self.seek(0)
        self._to_end = True

    def act(self, action: Action) -> bool:
        """Do what a playback key asks. False if the action is not about playback."""
        step, slide = self.step, max(1, round(self.source.length * SLIDE))
        match action:
            case Action.PLAY:
                if self._to_end or self.finished:
                    self.seek(0)
                self.playing = not self.playing
            case Action.LEFT | Action.RIGHT:
                self.seek(step + SIDEWAYS[action])
                if self.step > step:
                    self._glide_age = 0
            case Action.SLIDE_BACK | Action.SLIDE_FORWARD:
                self.seek(step + (slide if action is Action.SLIDE_FORWARD else -slide))
            case Action.PREVIOUS_MILESTONE:
                milestones = [0, *self.source.milestones()]
                self.seek(milestones[max(0, bisect_left(milestones, step) - 1)])
            case Action.NEXT_MILESTONE:
                milestones = [*self.source.milestones(), self.source.length]
                self.seek(milestones[min(bisect_right(milestones, step), len(milestones) - 1)])
            case Action.FIRST_STEP:
                self.seek(0)
            case Action.LAST_STEP:
                self.go_to_end()
            case Action.SLOWER | Action.FASTER:
                self._change_speed(1 if action is Action.FASTER else -1)
            case Action.SOLUTION:
                self.solution = not (self.solution and (self.finished or self._to_end))
                self._solution_age = 0
                self.go_to_end()
            case Action.VIEW:
                self.view, self._view_age = turned(list(View), self.view), 0
                self.go_to_end()
            case _:
                return False
        return True

    def _change_speed(self, by: int) -> None:
        """Presses beyond either limit are not stored up, so the opposite key answers at once."""
        before, doublings = self.speed, self.doublings
        for _ in range(24):
            self.doublings += by
            if self.speed != before:
                return
        self.doublings = doublings

    def hold(self, action: Action, seconds: float, dt: float) -> bool:
        """A held arrow gathers speed until it crosses the whole timeline in a second."""
        if action not in SIDEWAYS or seconds <= HOLD_DELAY:
            return False
        ramp = min(1, (seconds - HOLD_DELAY) / HOLD_RAMP)
        rate = HOLD_FIRST_RATE * max(1, self.source.length / HOLD_FIRST_RATE) ** ramp
        start = self.step if self._to_end else self._position
        self.seek(start + SIDEWAYS[action] * rate * dt)
        return self.step != int(start) or 0 < self.step < self.source.length

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture has moved."""
        before = self.step, self.glide, self.look
        self._glide_age += dt
        if self.playing:
            speed = self.speed
            recorded = max(self._position, self.source.length)
            self._position = min(self._position + speed * dt, recorded)
            if self.step != before[0]:
                self._glide_age = self._position % 1 / speed
            if self.finished:
                self.go_to_end()
            elif self._excerpt and self.step >= self._excerpt.stop:
                self.seek(self._excerpt.stop)
                self._glide_age = 0
        if self.finished:
            self._view_age += dt
            self._solution_age += dt
        elif not self._to_end:
            self._view_age = self._solution_age = 0
        return before != (self.step, self.glide, self.look)
