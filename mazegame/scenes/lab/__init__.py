"""Lab: a thousand seeds measured and solved, and all 192 mazes."""

from mazegame import solvers
from mazegame.algorithms import BY_ID
from mazegame.content.cue import Cue
from mazegame.scenes.lab.census import CensusReading, draw_census, read_tally
from mazegame.scenes.lab.survey import SurveyReading, draw_survey, read_survey
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.study.census import TALLY_MAZES, Tally
from mazegame.study.survey import LOOKED_AT, SURVEY_SEEDS, Survey
from mazegame.ui import hints
from mazegame.ui.actions import PAGING, SIDEWAYS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, LABEL, Canvas
from mazegame.ui.chrome import Heading, Hint, hint
from mazegame.ui.theme import HIGHLIGHT, NIGHT

SURVEY, CENSUS = "survey", "census"
PAGES = ("dead_ends", "junctions", "straightness", "solution_length", "steps", LOOKED_AT, CENSUS)
PAGE_NAMES = (*(f"figure.{page}.name" for page in PAGES[:-1]), "lab.census.name")
SOLVER_NAMES = tuple(f"{solver}.name" for solver in solvers.IDS)
FAIR = BY_ID["wilson"], BY_ID["aldous-broder"]  # the best to be measured against
RUN_SECONDS = 6  # an experiment takes at least this long, so that it can be seen to grow
READING_SECONDS = 0.1

HINTS = (
    hint("experiment", Action.LEFT, Action.RIGHT),
    hints.ALGORITHM,
    hints.PLAY,
    hint("new_seeds", Action.NEW_SEED),
    hints.SCREENS,
    hints.MENU,
)
SOLVING_HINTS = (HINTS[0], hints.SOLVER, *HINTS[2:])


class Lab(Scene):
    tab = Action.LAB
    pages = PAGES
    offers = Scene.offers | {Action.PLAY, Action.FIRST_STEP, Action.LAST_STEP}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.page = PAGES[0]
        self.paused = False
        self._seconds: dict[str, float] = {}  # how long each experiment has run
        for experiment in (SURVEY, LOOKED_AT, CENSUS):
            self._restart(experiment)
        self._unread = False
        self._since_reading = 0.0
        self._read()

    @property
    def _experiment(self) -> str:
        """The pages of figures all show one survey."""
        return self.page if self.page in (LOOKED_AT, CENSUS) else SURVEY

    @property
    def _shown_survey(self) -> Survey:
        return self.solved if self.page == LOOKED_AT else self.survey

    def _restart(self, experiment: str) -> None:
        visit, choice = self.visit, self.visit.choice
        if experiment == CENSUS:
            others = (each for each in (*FAIR, *visit.built_in) if each is not visit.algorithm)
            rival = [each for each in others if each in visit.line_up][:1]
            self.tallies = tuple(Tally(each, choice.seed) for each in (visit.algorithm, *rival))
        elif experiment == LOOKED_AT:
            solver = solvers.BY_ID[choice.solver]
            self.solved = Survey(visit.line_up, choice.shape, choice.seed, solver)
        else:
            self.survey = Survey(visit.line_up, choice.shape, choice.seed)
        self._seconds[experiment], self.paused = 0, False

    def _read(self) -> None:
        """Reading the results ten times a second keeps them legible, and the frames cheap."""
        self.reading: SurveyReading | tuple[CensusReading, ...]
        if self.page == CENSUS:
            self.reading = tuple(map(read_tally, self.tallies))
        else:
            self.reading = read_survey(self._shown_survey, self.page)
        self._unread, self._since_reading = False, 0

    def follow(self) -> None:
        choice = self.visit.choice
        surveyed = self.survey.line_up, self.survey.shape, self.survey.seed
        if surveyed != (self.visit.line_up, choice.shape, choice.seed):
            self._restart(SURVEY)
            self._restart(LOOKED_AT)
        elif self.solved.solver is not solvers.BY_ID[choice.solver]:
            self._restart(LOOKED_AT)
        if (self.tallies[0].algorithm, self.tallies[0].seed) != (self.visit.algorithm, choice.seed):
            self._restart(CENSUS)
        self._read()

    def stage(self, cue: Cue) -> None:
        self.page, self.paused = cue.page or PAGES[0], False
        self._read()

    @property
    def finished(self) -> bool:
        if self.page == CENSUS:
            return all(tally.finished for tally in self.tallies)
        return self._shown_survey.made == SURVEY_SEEDS

    @property
    def playing(self) -> bool:
        return not self.paused and not self.finished

    def act(self, action: Action) -> Action | None:
        if by := (SIDEWAYS | PAGING).get(action):
            self.page = turned(PAGES, self.page, by)
        elif action in UPRIGHT and self.page == LOOKED_AT:
            self.visit.choose(solver=turned(solvers.IDS, self.visit.choice.solver, UPRIGHT[action]))
        elif action in UPRIGHT:
            self.visit.turn_algorithm(UPRIGHT[action])
        elif action is Action.FIRST_STEP or (action is Action.PLAY and self.finished):
            self._restart(self._experiment)
        elif action is Action.PLAY:
            self.paused = not self.paused
        elif action is Action.LAST_STEP:
            self._seconds[self._experiment], self.paused = RUN_SECONDS, False
        else:
            return action
        return None

    def work(self) -> bool:
        if not self.paused:
            # Slow at first, so that single mazes can be seen to land.
            due = (self._seconds[self._experiment] / RUN_SECONDS) ** 2
            if self.page == CENSUS:
                behind = min(self.tallies, key=lambda tally: (tally.finished, tally.made))
                worked = behind.work(1 + int(due * TALLY_MAZES))
            else:
                worked = self._shown_survey.work(1 + int(due * SURVEY_SEEDS))
            self._unread |= worked
            return worked
        return False

    def update(self, dt: float) -> bool:
        if not self.paused:
            self._seconds[self._experiment] += dt
        self._since_reading += dt
        if self._unread and self._since_reading >= READING_SECONDS:
            self._read()
            return True
        return False

    def page_shown(self) -> object:
        return self.page

    def heading(self) -> Heading:
        words = self.visit.words
        title = words(f"lab.{self._experiment}.title")
        return Heading(title, words("lab.paused") if self.paused else "")

    def hints(self) -> tuple[Hint, ...]:
        return SOLVING_HINTS if self.page == LOOKED_AT else HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        pages, rest = area.cut_top(48, gap=14)
        canvas.section(_draw_choices, pages, PAGE_NAMES, PAGES.index(self.page))
        if self.page == LOOKED_AT:
            row, rest = rest.cut_top(44, gap=8)
            chosen = solvers.IDS.index(self.visit.choice.solver)
            canvas.section(_draw_choices, row, SOLVER_NAMES, chosen)
        if isinstance(self.reading, SurveyReading):
            canvas.section(draw_survey, rest, self.reading, self.visit.choice.algorithm)
        else:
            canvas.section(draw_census, rest, self.reading)


def _draw_choices(canvas: Canvas, box: Box, entries: tuple[str, ...], current: int) -> None:
    """A row of buttons, each as wide as its name needs and an equal share more."""
    names = [canvas.words(entry) for entry in entries]
    widths = [canvas.width_of(name, LABEL, bold=True) for name in names]
    spare = (box.w - sum(widths) - 6 * (len(names) - 1)) / len(names)
    for number, (name, width) in enumerate(zip(names, widths, strict=True)):
        cell, box = box.cut_left(width + spare, gap=6)
        canvas.panel(cell, HIGHLIGHT if number == current else None, radius=12)
        canvas.text(cell, name, LABEL, NIGHT if number == current else None, CENTRE, bold=True)


SCENE = Lab
