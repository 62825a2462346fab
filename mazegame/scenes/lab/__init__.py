"""Lab: a thousand seeds, and all 192 mazes."""

from mazegame.algorithms import BY_ID
from mazegame.content.cue import Cue
from mazegame.scenes.lab.census import CensusReading, draw_census, read_tally
from mazegame.scenes.lab.survey import SurveyReading, draw_survey, read_survey
from mazegame.scenes.scene import Scene, Visit
from mazegame.study.census import TALLY_MAZES, Tally
from mazegame.study.survey import FIGURES, SURVEY_SEEDS, Survey
from mazegame.ui.actions import PAGING, SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, LABEL, Canvas
from mazegame.ui.chrome import Heading, Hint, hint
from mazegame.ui.theme import HIGHLIGHT, NIGHT

CENSUS = "census"
PAGES = ("dead_ends", "junctions", "straightness", "solution_length", "steps", CENSUS)
FAIR, FAIR_TOO = BY_ID["wilson"], BY_ID["aldous-broder"]
RUN_SECONDS = 6  # an experiment takes at least this long, so that it can be seen to grow
READING_SECONDS = 0.1

HINTS = (
    hint("experiment", Action.LEFT, Action.RIGHT),
    hint("algorithm", Action.UP, Action.DOWN),
    hint("play", Action.PLAY),
    hint("new_seeds", Action.NEW_SEED),
    hint("screens", Action.NEXT_SCREEN),
    hint("menu", Action.CONFIRM),
)


class Lab(Scene):
    tab = Action.LAB

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.page = PAGES[0]
        self.paused = False
        self.survey = self._new_survey()
        self.tallies = self._new_tallies()
        self._seconds = {False: 0.0, True: 0.0}  # run so far, by whether it is the census
        self._unread = False
        self._since_reading = 0.0
        self._read()

    def _new_survey(self) -> Survey:
        return Survey(self.visit.line_up, self.visit.choice.shape, self.visit.choice.seed)

    def _new_tallies(self) -> tuple[Tally, Tally]:
        algorithm, seed = self.visit.algorithm, self.visit.choice.seed
        return Tally(algorithm, seed), Tally(FAIR_TOO if algorithm is FAIR else FAIR, seed)

    def _restart(self, census: bool) -> None:
        if census:
            self.tallies = self._new_tallies()
        else:
            self.survey = self._new_survey()
        self._seconds[census], self.paused = 0, False

    def _read(self) -> None:
        """Reading the results ten times a second keeps them legible, and the frames cheap."""
        self.reading: SurveyReading | tuple[CensusReading, ...]
        if self.page == CENSUS:
            self.reading = tuple(map(read_tally, self.tallies))
        else:
            self.reading = read_survey(self.survey, self.page)
        self._unread, self._since_reading = False, 0

    def follow(self) -> None:
        choice = self.visit.choice
        if (self.survey.shape, self.survey.seed) != (choice.shape, choice.seed):
            self._restart(census=False)
        if (self.tallies[0].algorithm.id, self.tallies[0].seed) != (choice.algorithm, choice.seed):
            self._restart(census=True)
        self._read()

    def stage(self, cue: Cue) -> None:
        self.page, self.paused = cue.page or PAGES[0], False
        self._read()

    @property
    def finished(self) -> bool:
        if self.page == CENSUS:
            return all(tally.made == TALLY_MAZES for tally in self.tallies)
        return self.survey.made == SURVEY_SEEDS

    @property
    def playing(self) -> bool:
        return not self.paused and not self.finished

    def act(self, action: Action) -> Action | None:
        if by := (SIDEWAYS | PAGING).get(action):
            self.page = turned(PAGES, self.page, by)
        elif action in UPRIGHT:
            self.visit.turn_algorithm(UPRIGHT[action])
        elif action is Action.FIRST_STEP or (action is Action.PLAY and self.finished):
            self._restart(self.page == CENSUS)
        elif action is Action.PLAY:
            self.paused = not self.paused
        elif action is Action.LAST_STEP:
            self._seconds[self.page == CENSUS], self.paused = RUN_SECONDS, False
        else:
            return action
        return None

    def work(self) -> bool:
        if not self.paused:
            # Slow at first, so that single mazes can be seen to land.
            due = (self._seconds[self.page == CENSUS] / RUN_SECONDS) ** 2
            if self.page == CENSUS:
                worked = min(self.tallies, key=lambda t: t.made).work(1 + int(due * TALLY_MAZES))
            else:
                worked = self.survey.work(1 + int(due * SURVEY_SEEDS))
            self._unread |= worked
            return worked
        return False

    def update(self, dt: float) -> bool:
        if not self.paused:
            self._seconds[self.page == CENSUS] += dt
        self._since_reading += dt
        if self._unread and self._since_reading >= READING_SECONDS:
            self._read()
            return True
        return False

    def page_shown(self) -> object:
        return self.page

    def heading(self) -> Heading:
        words = self.visit.words
        title = words("lab.census.title" if self.page == CENSUS else "lab.survey.title")
        return Heading(title, words("lab.paused") if self.paused else "")

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        pages, rest = area.cut_top(48, gap=14)
        canvas.section(_draw_pages, pages, self.page)
        if isinstance(self.reading, SurveyReading):
            canvas.section(draw_survey, rest, self.reading, self.visit.choice.algorithm)
        else:
            canvas.section(draw_census, rest, self.reading)


def _draw_pages(canvas: Canvas, box: Box, current: str) -> None:
    for page, cell in zip(PAGES, box.columns(len(PAGES), gap=6), strict=True):
        name = canvas.words(f"figure.{page}.name" if page in FIGURES else "lab.census.name")
        chosen = page == current
        canvas.panel(cell, HIGHLIGHT if chosen else None, radius=12)
        canvas.text(cell, name, LABEL, NIGHT if chosen else None, CENTRE, bold=True)


SCENE = Lab
