"""What every screen is given, and what it must answer."""

from dataclasses import dataclass, replace
from importlib import import_module
from random import Random
from typing import Any, ClassVar

from mazegame.algorithms import BY_ID, Algorithm
from mazegame.board.playback import Playback
from mazegame.content.cue import Cue
from mazegame.content.folder import LANGUAGES, NO_CONTENT, Content
from mazegame.content.words import Words, words_in
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.pupil.notebook import Notebook
from mazegame.scenes.choice import Choice
from mazegame.study.race import Race
from mazegame.study.recording import Making, making_of
from mazegame.ui.actions import DIGITS, TABS, UPRIGHT, Action, turned
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Heading, Hint
from mazegame.ui.keycaps import Keycaps

READABLE_SPEED = 3  # steps a second; any faster and the words settle on the overall rule
SETTLE_SECONDS = 0.15

SEED_ACTIONS = frozenset({Action.NEW_SEED, Action.ENTER_SEED})
MAZE_ACTIONS = SEED_ACTIONS | {Action.LARGER, Action.SMALLER, Action.NEXT_SHAPE}
PLAYBACK_ACTIONS = frozenset(
    {
        *(Action.PLAY, Action.FIRST_STEP, Action.LAST_STEP, Action.FASTER, Action.SLOWER),
        *(Action.NEXT_MILESTONE, Action.PREVIOUS_MILESTONE, Action.SLIDE_FORWARD),
        *(Action.SLIDE_BACK, Action.SOLUTION, Action.VIEW),
    }
)


@dataclass
class Visit:
    """What all screens share."""

    choice: Choice
    chance: Random
    keycaps: Keycaps
    line_up: tuple[Algorithm, ...]
    reduced_motion: bool = False
    kiosk: bool = False
    in_lesson: bool = False
    seconds: float = 0  # since it began
    aspect: float = 16 / 9  # of the screen
    loops: bool = False  # the maze on screen has them, and so has the one that Walk is given
    notebook: Notebook | None = None
    content: Content = NO_CONTENT
    languages: tuple[str, ...] = LANGUAGES  # those on show
    absent: frozenset[Action] = frozenset()  # from this exhibit: no key, hint or menu has them

    @property
    def words(self) -> Words:
        return words_in(self.choice.language, self.content, self.languages)

    def choose(self, **changes: Any) -> None:
        self.choice = replace(self.choice, **changes)

    def has(self, action: Action) -> bool:
        if action is Action.NEXT_ALGORITHM:
            return len(self.line_up) > 1
        return action not in self.absent

    def useful(self, hints: tuple[Hint, ...]) -> tuple[Hint, ...]:
        """Without those for changing the algorithm, if there is no other."""
        alone = not self.has(Action.NEXT_ALGORITHM)
        return tuple(each for each in hints if not (alone and each.text in ("algorithm", "maker")))

    @property
    def tabs(self) -> tuple[Action, ...]:
        return tuple(filter(self.has, TABS))

    @property
    def built_in(self) -> tuple[Algorithm, ...]:
        """The line-up without a pupil's algorithm, whose mazes are not to be had at once."""
        return tuple(each for each in self.line_up if each.id in BY_ID)

    @property
    def algorithm(self) -> Algorithm:
        return self.algorithm_called(self.choice.algorithm)

    def algorithm_called(self, id: str) -> Algorithm:
        return next(algorithm for algorithm in self.line_up if algorithm.id == id)

    @property
    def working(self) -> list[str]:
        """Those of the line-up that work on the chosen shape."""
        return [each.id for each in self.line_up if each.works_on(self.choice.form)]

    def turn_algorithm(self, by: int) -> None:
        self.choose(algorithm=turned(self.working, self.choice.algorithm, by))

    @property
    def picks(self) -> dict[Action, str]:
        """The algorithm that each digit picks."""
        return {digit: each.id for digit, each in zip(DIGITS, self.line_up, strict=False)}

    def number_of(self, algorithm: str) -> str:
        """Its digit, or nothing if it comes after the first ten."""
        return "".join(DIGITS[digit] for digit, id in self.picks.items() if id == algorithm)

    def fresh_seed(self) -> int:
        return self.chance.choice(SHORT_SEEDS)

    def recording(self) -> Making:
        return making_of(self.algorithm, self.choice.shape, self.choice.seed)

    def race(self) -> Race:
        return Race(self.line_up, self.choice.shape, self.choice.seed)

    def heading_for(self, algorithm: str, subtitle: str = "") -> Heading:
        """Its number and name, and unless told otherwise, what else it is called."""
        subtitle = subtitle or self.words(f"{algorithm}.alias")
        return Heading(self.words.name(algorithm), subtitle, self.number_of(algorithm))

    def key_for(self, action: Action) -> str:
        """What to call this action's key, or nothing if it has none."""
        return "".join(self.keycaps.of((action,), self.choice.language))


class Scene:
    tab: ClassVar[Action] = Action.WATCH
    shows_choice: ClassVar[bool] = True  # the chosen size and shape can be seen on it
    has_header: ClassVar[bool] = True
    offers: ClassVar[frozenset[Action]] = MAZE_ACTIONS  # in the menu, besides what is always there
    pages: ClassVar[tuple[str, ...]] = ()  # that a lesson's stop may ask for
    can_be_alone: ClassVar[bool] = False  # it has a `draw_alone`

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def follow(self) -> None:
        """Catch up with `visit.choice`. Called on entering, and after every action."""

    def welcome(self) -> None:
        """Someone has just picked this screen on Home."""

    def stage(self, cue: Cue) -> None:
        """Set up for a lesson stop."""

    def act(self, action: Action) -> Action | None:
        """Handle a key, or answer with an action for the shell: this one, or where to go next."""
        return action

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        """Called before each update for every key that is being held, oldest first."""

    def work(self) -> bool:
        """Do a short slice of any long work. False if there was none."""
        return False

    def update(self, dt: float) -> bool:
        """Let time pass. True if the screen needs drawing again."""
        return False

    @property
    def playing(self) -> bool:
        """Whether an animation is running that a visitor may be watching to its end."""
        return False

    def page_shown(self) -> object:
        """Changes whenever the screen turns to something new, which earns a cross-fade."""
        return None

    def heading(self) -> Heading:
        return Heading(self.visit.words(f"{self.tab}.title", count=len(self.visit.working)))

    def hints(self) -> tuple[Hint, ...]:
        return ()

    def draw(self, canvas: Canvas, area: Box) -> None:
        raise NotImplementedError

    def draw_alone(self, canvas: Canvas, area: Box) -> None:
        """Only the maze, on a screen with no header and no hints."""
        raise NotImplementedError


def scene_type(screen: str) -> type[Scene]:
    """Each screen is imported only when it is first wanted."""
    found: type[Scene] = import_module(f"mazegame.scenes.{screen}").SCENE
    return found


class Player(Scene):
    """A scene with a timeline, and the keys that play it."""

    offers = MAZE_ACTIONS | PLAYBACK_ACTIONS | {Action.WALK}
    playback: Playback
    cue = Cue()

    def stage(self, cue: Cue) -> None:
        self.cue = cue
        self.playback.set_up(cue.step, cue.play, cue.view, cue.solution, cue.until)

    @property
    def bare(self) -> bool:
        return self.cue.bare and self.visit.in_lesson

    def act(self, action: Action) -> Action | None:
        if action in UPRIGHT:
            self.visit.turn_algorithm(UPRIGHT[action])
            return None
        return None if self.playback.act(action) else action

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        self.playback.hold(action, seconds, dt)

    @property
    def playing(self) -> bool:
        return self.playback.playing


class Narrator(Player):
    """A player that puts each step into words, for as long as there is time to read them."""

    offers = Player.offers | {Action.MAZE_ALONE}
    _scrubbing = 0.0  # seconds until a held arrow counts as let go

    def welcome(self) -> None:
        if not self.playing:
            self.act(Action.PLAY)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if self.playback.hold(action, seconds, dt):
            self._scrubbing = SETTLE_SECONDS

    def update(self, dt: float) -> bool:
        was_scrubbing = self._scrubbing > 0
        self._scrubbing -= dt
        return self.playback.update(dt) or was_scrubbing

    @property
    def too_fast_to_read(self) -> bool:
        return self._scrubbing > 0 or (self.playing and self.playback.speed > READABLE_SPEED)


class Dialog(Scene):
    """A scene that lies over a screen. Answering BACK closes it."""

    def keeps_open(self, action: Action) -> bool:
        """Whether to stay while the shell carries out this answer."""
        return action in (Action.LANGUAGE, Action.THEME, Action.FULLSCREEN)
