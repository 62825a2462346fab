"""What the two games share: no tabs, no stray keys, and pictures in place of the menu."""

from mazegame.board.buttons import Button, Buttons
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import Canvas
from mazegame.ui.chrome import Hint, hint

# A child presses everything, so only these reach the shell.
PASSED_ON = frozenset(
    {
        *(Action.BACK, Action.HOME, Action.LESSON, Action.LANGUAGE, Action.THEME),
        *(Action.FULLSCREEN, Action.SAVE_PICTURE, Action.QUIT),
    }
)
ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
CHOOSING_HINTS = (hints.PICK, hints.GO)
RESUME_SECONDS = 20
RESUME, HOME = Button("resume", "onward"), Button("home", "home")
AGAIN, LANGUAGE = Button("again", "again"), Button("language", "language")


class Game(Scene):
    has_header = shows_choice = False
    offers = frozenset()

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.calm = visit.reduced_motion
        self.buttons: Buttons | None = None
        self.pause: Buttons | None = None
        self.seconds = 0.0  # in this part of the game
        self._last_seen, self._left_by_button = visit.seconds, False

    def begin(self) -> None:
        raise NotImplementedError

    def welcome(self) -> None:
        """A stray Esc loses nothing, but the next visitor starts from the beginning."""
        self.pause = None
        if self.visit.seconds - self._last_seen > RESUME_SECONDS or self._left_by_button:
            self.begin()
        self._left_by_button = False

    def steer(self, action: Action) -> None:
        """Handle a key while there are no buttons."""

    def take(self, button: str) -> Action | None:
        """Do what a button says."""

    def advance(self, dt: float) -> None:
        """Let time pass, unless paused."""

    def draw_game(self, canvas: Canvas, area: Box) -> None:
        raise NotImplementedError

    def pause_buttons(self) -> tuple[Button, ...]:
        return (RESUME,)

    @property
    def home_button(self) -> tuple[Button, ...]:
        return (HOME,) if self.visit.has(Action.HOME) else ()

    def _pause(self) -> None:
        """With no Home, this is where to start again and to change the language."""
        instead = (AGAIN, LANGUAGE) if self.visit.has(Action.LANGUAGE) else (AGAIN,)
        self.pause = Buttons(*self.pause_buttons(), *(self.home_button or instead), deaf=False)

    def act(self, action: Action) -> Action | None:
        if action is Action.BACK and not self.home_button:
            self.pause = None
        elif action in PASSED_ON:
            return action
        elif buttons := self.pause or self.buttons:
            if taken := buttons.act(action):
                return self._take(taken)
        elif action in (Action.CONFIRM, Action.MENU):
            self._pause()
        else:
            self.steer(action)
        return None

    def _take(self, button: str) -> Action | None:
        if button == LANGUAGE.id:
            return Action.LANGUAGE
        self.pause = None
        if button == AGAIN.id:
            self.begin()
            return None
        onward = Action.HOME if button == HOME.id else self.take(button)
        self._left_by_button = onward is not None
        return onward

    def update(self, dt: float) -> bool:
        self._last_seen = self.visit.seconds
        if self.pause:
            return False
        self.seconds += dt
        if self.buttons:
            self.buttons.age += dt
        self.advance(dt)
        return True

    def hints(self) -> tuple[Hint, ...]:
        return CHOOSING_HINTS if self.pause or self.buttons else self.steering_hints()

    def steering_hints(self) -> tuple[Hint, ...]:
        return hint("steer", *ARROWS), hints.PAUSE

    def draw(self, canvas: Canvas, area: Box) -> None:
        self.draw_game(canvas, area)
        if self.pause:
            canvas.veil(canvas.box._replace(h=area.bottom + 8))
            card = area.middle(min(area.w, 350 * len(self.pause.buttons) + 90), 390)
            canvas.panel(card, canvas.theme.raised, radius=50)
            self.pause.draw(canvas, card.inset(45), self.visit.caps_for(Action.CONFIRM), calm=True)

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        if self.buttons:
            self.buttons.draw(canvas, box, self.visit.caps_for(Action.CONFIRM), self.calm)
