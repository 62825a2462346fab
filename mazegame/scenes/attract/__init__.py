"""Attract: what the kiosk shows while nobody is there."""

from math import sin, tau

from mazegame.board.maze_view import draw_playback
from mazegame.board.playback import Playback
from mazegame.board.race_view import RaceView
from mazegame.content.cue import View
from mazegame.content.words import LANGUAGES, words_in
from mazegame.maze.shapes import SQUARE
from mazegame.maze.shaping import shape_of
from mazegame.scenes.scene import Scene, Visit
from mazegame.study.race import Race
from mazegame.study.recording import Making
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LARGE, TITLE, Canvas
from mazegame.ui.chrome import MARGIN, draw_pill

RACE_EVERY = 4  # acts
RACE_SIZE = (20, 12)
SOLO_SIZES = ((16, 10), (20, 12), (18, 11))
SOLO_VIEWS = (View.DISTANCE, View.TREE, View.DISTANCE, View.PLAIN, View.DISTANCE)
REST_SECONDS = 5
DRIFT_SECONDS, SHIFT = 47, 22


class Attract(Scene):
    """A round of acts. Every act lies somewhere new, so that nothing burns in."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.act_number = self._solos = -1
        self._seconds = 0.0
        self._first = visit.chance.randrange(len(visit.line_up))
        self._next_act()

    def _next_act(self) -> None:
        self.act_number += 1
        self._rested = 0.0
        seed, chance = self.visit.fresh_seed(), self.visit.chance
        self._shift = chance.uniform(-SHIFT, SHIFT), chance.uniform(-SHIFT, SHIFT)
        self.show: Making | RaceView
        if self.act_number % RACE_EVERY == 0:
            race = Race(self.visit.line_up, shape_of(SQUARE, RACE_SIZE), seed)
            self.show, self.playback = RaceView(race), Playback(race, self.visit.reduced_motion)
            self.playback.set_up(0, True, View.DISTANCE)
        else:
            self._solos += 1
            algorithm = self.visit.line_up[(self._first + self._solos) % len(self.visit.line_up)]
            self.show = Making(algorithm, shape_of(SQUARE, chance.choice(SOLO_SIZES)), seed)
            self.playback = Playback(self.show, self.visit.reduced_motion)
            view = chance.choice(SOLO_VIEWS)
            self.playback.set_up(0, True, view, solution=view is not View.TREE)
            self.playback.doublings = 1

    def update(self, dt: float) -> bool:
        self._seconds += dt
        self.playback.update(dt)
        self._rested += dt * self.playback.finished
        if self._rested > REST_SECONDS:
            self._next_act()
        return True

    def page_shown(self) -> object:
        return self.act_number

    def draw(self, canvas: Canvas, area: Box) -> None:
        first = canvas.words
        second = words_in(next(language for language in LANGUAGES if language != first.language))
        stage = canvas.box.inset(MARGIN, 36)
        stage = stage._replace(x=stage.x + self._shift[0], y=stage.y + self._shift[1])
        cut = stage.cut_top if self.act_number % 2 else stage.cut_bottom
        band, stage = cut(140 if canvas.upright else 86, gap=20)

        if isinstance(self.show, RaceView):
            names = first if self.act_number // RACE_EVERY % 2 == 0 else second
            spare = self.show.draw(canvas, stage, self.playback, names)
            for words, half in zip((first, second), spare.inset(0, 24).rows(2), strict=True):
                canvas.text(
                    half,
                    words("attract.race", count=len(self.visit.line_up)),
                    LARGE,
                    align=CENTRE,
                    bold=True,
                )
        else:
            self._draw_solo(canvas, stage, self.show, (first.language, second.language))

        invitation = ("\n" if canvas.upright else "　").join(
            w("attract.invite") for w in (first, second)
        )
        drift = (
            self._shift[0] / SHIFT
            if self.visit.reduced_motion
            else sin(tau * self._seconds / DRIFT_SECONDS)
        )
        width = min(band.w, 860 if canvas.upright else 1060)
        place = band.middle(width, band.h)
        draw_pill(
            canvas, place._replace(x=round(place.x + drift * (band.w - width) / 2)), invitation, 38
        )

    def _draw_solo(
        self, canvas: Canvas, stage: Box, solo: Making, languages: tuple[str, str]
    ) -> None:
        after = self.act_number // 2 % 2
        if canvas.upright:
            text, room = (stage.cut_bottom if after else stage.cut_top)(440, gap=30)
        else:
            text, room = (stage.cut_right if after else stage.cut_left)(stage.w * 0.3, gap=44)
        draw_playback(canvas, room, solo, self.playback)
        halves = text.middle(text.w, min(text.h, 640)).rows(2, gap=30)
        for language, half in zip(languages, halves, strict=True):
            words, algorithm = words_in(language), solo.algorithm.id
            name, line = half.cut_top(70, gap=10)
            size = TITLE - 4 if canvas.wide or canvas.upright else 36
            canvas.text(name, words.name(algorithm), size, bold=True)
            canvas.text(line, words(f"{algorithm}.overall"), BODY + 2, canvas.theme.dim, (0, 0))
