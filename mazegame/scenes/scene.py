"""What every screen must answer, and the kinds of screen that several share."""

from importlib import import_module
from typing import ClassVar

from mazegame.board.playback import Playback
from mazegame.content.cue import Cue
from mazegame.scenes.visit import Visit
from mazegame.ui.actions import UPRIGHT, Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Heading, Hint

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
        """Someone has just picked this screen on Home, or at the end of Play."""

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
