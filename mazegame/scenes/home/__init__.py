"""Home: everything there is to do, in pictures."""

from mazegame.board.buttons import draw_card, draw_key
from mazegame.scenes.home.masthead import draw_masthead
from mazegame.scenes.home.pictures import PICTURES, Living
from mazegame.scenes.scene import Scene, Visit
from mazegame.ui.actions import SCREENS, SIDEWAYS, UPRIGHT, Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LABEL, Canvas
from mazegame.ui.chrome import Hint, hint

LARGE = tuple(PICTURES)
SMALL = (
    *(each for each in SCREENS.values() if each not in (*LARGE, Action.HOME)),
    Action.LESSON,
)
REST_SECONDS = 1.6  # between two rounds of a picture
STILL_SHARE = 0.62  # where the pictures stand, with reduced motion
LIFT, LIFT_SECONDS = 12, 0.12
HINTS = (
    hint("pick", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT),
    hint("go", Action.CONFIRM),
)


class Home(Scene):
    has_header = shows_choice = False
    offers = frozenset()

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.chosen: Action | str = Action.GAME if visit.kiosk else Action.WATCH  # or a language
        # There is room for one of the two, and a pupil's maze is walked from its own screen.
        left_out = Action.WALK if visit.notebook else Action.CODE
        self._small = tuple(each for each in SMALL if each is not left_out)
        self._seconds, self._since_choice = 0.0, LIFT_SECONDS
        self._pictures: dict[Action, tuple[int, Living]] = {}
        self._seed = visit.choice.seed
        self._in_pairs = False  # how the large cards were last laid out

    def _rows(self) -> list[tuple[Action | str, ...]]:
        others = tuple(each for each in self.visit.languages if each != self.visit.choice.language)
        large = [LARGE[:2], LARGE[2:]] if self._in_pairs else [LARGE]
        return [row for row in (others, *large, self._small) if row]

    def follow(self) -> None:
        if self.chosen == self.visit.choice.language:
            self.chosen = Action.GAME if self.visit.kiosk else Action.WATCH

    def act(self, action: Action) -> Action | None:
        rows = self._rows()
        number, row = next((n, row) for n, row in enumerate(rows) if self.chosen in row)
        if action in SIDEWAYS:
            row = LARGE if self.chosen in LARGE else row
            self.chosen = row[(row.index(self.chosen) + SIDEWAYS[action]) % len(row)]
        elif action in UPRIGHT:
            across = (row.index(self.chosen) + 0.5) / len(row)
            row = rows[(number + UPRIGHT[action]) % len(rows)]
            self.chosen = row[int(across * len(row))]
        elif action not in (Action.CONFIRM, Action.PLAY):
            return action
        elif isinstance(self.chosen, Action):
            return self.chosen
        else:
            self.visit.choose(language=self.chosen)
        self._since_choice = 0
        return None

    def update(self, dt: float) -> bool:
        self._seconds += dt
        self._since_choice += dt
        return not self.visit.reduced_motion

    def hints(self) -> tuple[Hint, ...]:
        return HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        self._in_pairs = canvas.upright
        rest = draw_masthead(canvas, area.inset(8, 0), self.chosen, self.visit.keycaps)
        small, large = rest.cut_bottom(180, gap=44)
        cards = large.cells(2, 2, 32, 44) if canvas.upright else large.columns(len(LARGE), gap=30)
        for screen, card in zip(LARGE, cards, strict=True):
            self._draw_large(canvas, self._lifted(card, screen), screen)
        for screen, card in zip(
            self._small,
            small.cut_bottom(10)[1].columns(len(self._small), gap=6 if canvas.upright else 14),
            strict=True,
        ):
            canvas.section(
                _draw_small,
                self._lifted(card, screen),
                screen,
                screen is self.chosen,
                self._caps(screen),
            )

    def _lifted(self, card: Box, screen: Action) -> Box:
        share = 1 if self.visit.reduced_motion else min(1, self._since_choice / LIFT_SECONDS)
        return card._replace(y=card.y - round(LIFT * share * (screen is self.chosen)))

    def _caps(self, item: Action | str) -> tuple[str, ...]:
        if item != self.chosen:
            return ()
        return self.visit.keycaps.of((Action.CONFIRM,), self.visit.choice.language)

    def _draw_large(self, canvas: Canvas, card: Box, screen: Action) -> None:
        canvas.section(_draw_large_card, card, screen, screen is self.chosen, self._caps(screen))
        make, seconds = PICTURES[screen]
        rounds, into = divmod(self._seconds, seconds + REST_SECONDS)
        if self.visit.reduced_motion:
            rounds, into = 0, seconds * STILL_SHARE
        if screen not in self._pictures or self._pictures[screen][0] != rounds:
            self._pictures[screen] = int(rounds), make(self._seed + int(rounds))
        self._pictures[screen][1](canvas, _parts_of(canvas, card)[0], min(1, into / seconds))


def _parts_of(canvas: Canvas, card: Box) -> tuple[Box, Box, Box]:
    """The picture, the name and the line under it."""
    about, rest = card.inset(12, 20).cut_bottom(50 if canvas.wide or canvas.upright else 90)
    name, picture = rest.cut_bottom(110)
    return picture.inset(14), name, about


def _draw_large_card(
    canvas: Canvas, card: Box, screen: Action, chosen: bool, caps: tuple[str, ...]
) -> None:
    _, name, about = _parts_of(canvas, card)
    draw_card(canvas, card, chosen)
    canvas.text(name, canvas.words(f"home.{screen}.name"), 80, align=CENTRE, bold=True)
    canvas.text(
        about,
        canvas.words(f"home.{screen}.about"),
        BODY,
        None if chosen else canvas.theme.dim,
        CENTRE,
    )
    draw_key(canvas, card, caps)


def _draw_small(
    canvas: Canvas, card: Box, screen: Action, chosen: bool, caps: tuple[str, ...]
) -> None:
    draw_card(canvas, card, chosen, radius=22)
    name, icon = card.inset(0, 10).cut_bottom(48)
    canvas.drawing(icon.cut_top(18)[1].inset(0, 4), f"screen_{screen}")
    size = BODY if canvas.wide else LABEL
    canvas.text(
        name, canvas.words(f"home.{screen}.name"), size, align=CENTRE, bold=not canvas.upright
    )
    draw_key(canvas, card, caps)


SCENE = Home
