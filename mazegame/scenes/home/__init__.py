"""Home: everything there is to do, in pictures."""

from mazegame.board.buttons import draw_card, draw_key
from mazegame.scenes.home.masthead import draw_masthead
from mazegame.scenes.home.pictures import PICTURES, Living
from mazegame.scenes.scene import Scene
from mazegame.scenes.visit import Visit
from mazegame.ui import hints
from mazegame.ui.actions import PLACES, SIDEWAYS, UPRIGHT, Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import BODY, CENTRE, LABEL, Canvas
from mazegame.ui.chrome import Hint

MOST_LARGE, FEWEST_LARGE = 4, 3
WIDEST_LARGE, WIDEST_SMALL, LARGEST_ICON = 640, 280, 300
NAME_SIZE = 80
REST_SECONDS = 1.6  # between two rounds of a picture
STILL_SHARE = 0.62  # where the pictures stand, with reduced motion
LIFT, LIFT_SECONDS = 12, 0.12
HINTS = (hints.PICK, hints.GO)


def _cards_for(visit: Visit) -> tuple[tuple[Action, ...], tuple[Action, ...]]:
    """The large and the small. Where there are few, more of them are large."""
    places = [each for each in PLACES.values() if visit.has(each) and each is not Action.HOME]
    if len(places) == len(PLACES) - 1:
        places.remove(Action.WALK)  # for want of room. A pupil's maze is walked from its own screen
    places.sort(key=lambda place: place not in PICTURES)
    pictured = sum(place in PICTURES for place in places)
    large = len(places) if len(places) <= MOST_LARGE else max(pictured, FEWEST_LARGE)
    return tuple(places[:large]), tuple(places[large:])


class Home(Scene):
    has_header = shows_choice = False
    offers = frozenset()

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._large, self._small = _cards_for(visit)
        watch_first = Action.WATCH in self._large and not visit.kiosk
        self._first = Action.WATCH if watch_first else self._large[0]
        self.chosen: Action | str = self._first  # or a language
        self._seconds, self._since_choice = 0.0, LIFT_SECONDS
        self._pictures: dict[Action, tuple[int, Living]] = {}
        self._seed = visit.choice.seed
        self._in_two_rows = False  # how the large cards were last laid out

    def _rows(self) -> list[tuple[Action | str, ...]]:
        others = tuple(each for each in self.visit.languages if each != self.visit.choice.language)
        return [row for row in (others, *self._large_rows(), self._small) if row]

    def _large_rows(self) -> list[tuple[Action, ...]]:
        half = (len(self._large) + 1) // 2
        return [self._large[:half], self._large[half:]] if self._in_two_rows else [self._large]

    def follow(self) -> None:
        if self.chosen == self.visit.choice.language:
            self.chosen = self._first

    def act(self, action: Action) -> Action | None:
        rows = self._rows()
        number, row = next((n, row) for n, row in enumerate(rows) if self.chosen in row)
        if action in SIDEWAYS:
            row = self._large if self.chosen in self._large else row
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
        self._in_two_rows = canvas.upright
        rest = draw_masthead(canvas, area.inset(8, 0), self.chosen, self.visit.keycaps)
        small, large = rest.cut_bottom(180, gap=44) if self._small else (rest, rest.inset(0, 30))
        rows = self._large_rows()
        width = min(WIDEST_LARGE, large.columns(len(rows[0]), gap=30)[0].w)
        name_size = _name_size(canvas, self._large, width)
        for screens, row in zip(rows, large.rows(len(rows), gap=44), strict=True):
            for screen, card in zip(screens, _centred(row, len(screens), width, 30), strict=True):
                self._draw_large(canvas, self._lifted(card, screen), screen, name_size)
        if self._small:
            self._draw_small_row(canvas, small.cut_bottom(10)[1])

    def _draw_small_row(self, canvas: Canvas, row: Box) -> None:
        cards = _centred(row, len(self._small), WIDEST_SMALL, 6 if canvas.upright else 14)
        for screen, card in zip(self._small, cards, strict=True):
            chosen, caps = screen is self.chosen, self._caps(screen)
            canvas.section(_draw_small, self._lifted(card, screen), screen, chosen, caps)

    def _lifted(self, card: Box, screen: Action) -> Box:
        share = 1 if self.visit.reduced_motion else min(1, self._since_choice / LIFT_SECONDS)
        return card._replace(y=card.y - round(LIFT * share * (screen is self.chosen)))

    def _caps(self, item: Action | str) -> tuple[str, ...]:
        return self.visit.caps_for(Action.CONFIRM) if item == self.chosen else ()

    def _draw_large(self, canvas: Canvas, card: Box, screen: Action, name_size: int) -> None:
        chosen, caps = screen is self.chosen, self._caps(screen)
        canvas.section(_draw_large_card, card, screen, name_size, chosen, caps)
        if screen not in PICTURES:
            return
        make, seconds = PICTURES[screen]
        rounds, into = divmod(self._seconds, seconds + REST_SECONDS)
        if self.visit.reduced_motion:
            rounds, into = 0, seconds * STILL_SHARE
        if screen not in self._pictures or self._pictures[screen][0] != rounds:
            self._pictures[screen] = (
                int(rounds),
                make(self.visit.built_in, self._seed + int(rounds)),
            )
        self._pictures[screen][1](canvas, _parts_of(canvas, card)[0], min(1, into / seconds))


def _centred(row: Box, count: int, widest: float, gap: float) -> list[Box]:
    return row.middle(min(row.w, count * (widest + gap) - gap), row.h).columns(count, gap=gap)


def _name_size(canvas: Canvas, screens: tuple[Action, ...], width: float) -> int:
    """One size for all, at which the longest fits its card."""
    names = (canvas.words(f"home.{screen}.name") for screen in screens)
    longest = max(canvas.width_of(name, NAME_SIZE, bold=True) for name in names)
    return min(NAME_SIZE, int(NAME_SIZE * (width - 36) / max(1, longest)))


def _parts_of(canvas: Canvas, card: Box) -> tuple[Box, Box, Box]:
    """The picture, the name and the line under it."""
    about, rest = card.inset(12, 20).cut_bottom(50 if canvas.wide or canvas.upright else 90)
    name, picture = rest.cut_bottom(110)
    return picture.inset(14), name, about


def _draw_large_card(
    canvas: Canvas, card: Box, screen: Action, name_size: int, chosen: bool, caps: tuple[str, ...]
) -> None:
    picture, name, about = _parts_of(canvas, card)
    draw_card(canvas, card, chosen)
    if screen not in PICTURES:
        side = min(LARGEST_ICON, picture.w * 0.8, picture.h)
        canvas.drawing(picture.middle(side, side), f"screen_{screen}")
    canvas.text(name, canvas.words(f"home.{screen}.name"), name_size, align=CENTRE, bold=True)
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
