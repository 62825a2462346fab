"""What every screen is given, and what it must answer."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from mazegame import algorithms
from mazegame.board.playback import Playback
from mazegame.board.views import View
from mazegame.content.words import Words, words_in
from mazegame.maze.limits import SHORT_SEEDS
from mazegame.scenes.choice import Choice, turned
from mazegame.study.recording import Recording, recording_of
from mazegame.ui.actions import UPRIGHT, Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Heading, Hint
from mazegame.ui.keycaps import Keycaps


@dataclass
class Visit:
    """What all screens share."""

    choice: Choice
    chance: Random
    keycaps: Keycaps
    reduced_motion: bool = False
    kiosk: bool = False
    in_lesson: bool = False

    @property
    def words(self) -> Words:
        return words_in(self.choice.language)

    def choose(self, **changes: Any) -> None:
        self.choice = replace(self.choice, **changes)

    def turn_algorithm(self, by: int) -> None:
        self.choose(algorithm=turned(algorithms.IDS, self.choice.algorithm, by))

    def fresh_seed(self) -> int:
        return self.chance.choice(SHORT_SEEDS)

    def recording(self) -> Recording:
        return recording_of(self.choice.algorithm, self.choice.size, self.choice.seed)

    def heading_for(self, algorithm: str, subtitle: str = "") -> Heading:
        """Its number and name, and unless told otherwise, what else it is called."""
        subtitle = subtitle or self.words(f"{algorithm}.alias")
        return Heading(self.words.name(algorithm), subtitle, algorithms.number_of(algorithm))

    def key_for(self, action: Action) -> str:
        """What to call this action's key, or nothing if it has none."""
        return "".join(self.keycaps.of((action,), self.choice.language))


@dataclass(frozen=True)
class Cue:
    """How a lesson stop sets up its screen. Each screen reads what concerns it."""

    step: int | None = None  # none is the last step
    play: bool = False
    view: View = View.PLAIN
    solution: bool = False
    bare: bool = False  # the mazes alone, since the words beside them would give the answer away
    telltale: bool = False  # mark what gives the algorithm away, as the Quiz does
    page: str = ""  # Compare's column, or the Lab's experiment


class Scene:
    tab: ClassVar[Action] = Action.WATCH
    shows_size: ClassVar[bool] = True

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def follow(self) -> None:
        """Catch up with `visit.choice`. Called on entering, and after every action."""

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
        return Heading(self.visit.words(f"{self.tab}.title"))

    def hints(self) -> tuple[Hint, ...]:
        return ()

    def draw(self, canvas: Canvas, area: Box) -> None:
        raise NotImplementedError


class Player(Scene):
    """A scene with a timeline, and the keys that play it."""

    playback: Playback
    cue = Cue()

    def stage(self, cue: Cue) -> None:
        self.cue = cue
        self.playback.set_up(cue.step, cue.play, cue.view, cue.solution)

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


class Dialog(Scene):
    """A scene that lies over a screen. Answering BACK closes it."""

    def keeps_open(self, action: Action) -> bool:
        """Whether to stay while the shell carries out this answer."""
        return action in (Action.LANGUAGE, Action.THEME, Action.FULLSCREEN)
