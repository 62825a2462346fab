"""Walk: find your own way from the start to the goal."""

from math import cos, sin, tau

from mazegame import algorithms
from mazegame.scenes.scene import Scene, Visit
from mazegame.study.walker import Walker
from mazegame.ui import hud
from mazegame.ui.actions import SIDEWAYS, UPRIGHT, Action
from mazegame.ui.box import Box, square_at
from mazegame.ui.canvas import CENTRE, TITLE, TOP_LEFT, Canvas
from mazegame.ui.choice import turned
from mazegame.ui.chrome import Heading, Hint, draw_button, hint
from mazegame.ui.inks import Ink
from mazegame.ui.maze_view import draw_end, draw_focus, mark_at
from mazegame.ui.picture import Picture
from mazegame.ui.views import Look, finished_picture

HELD_SECONDS = 0.19  # a shorter press is a tap, and moves one room
SMALLEST_PITCH = 32  # units; a finer maze is shown in part
EDGE_ROOMS = 2
PARTY_SECONDS, PARTY_STARS = 1.6, 18
DEAF_SECONDS = 0.5  # at the goal, so that a last hurried arrow does not move the cursor
ARROWS = SIDEWAYS | UPRIGHT

WALKING_HINTS = (
    hint("walk", Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT),
    hint("solution", Action.SOLUTION),
    hint("new_maze", Action.NEW_SEED),
    hint("size", Action.SMALLER, Action.LARGER),
    hint("back", Action.BACK),
    hint("menu", Action.CONFIRM),
)
ARRIVED_HINTS = (
    hint("choose", Action.UP, Action.DOWN),
    hint("new_maze", Action.NEW_SEED),
    hint("back", Action.BACK),
    hint("confirm", Action.CONFIRM),
)


class Walk(Scene):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._begin()

    def _begin(self) -> None:
        self.recording = self.visit.recording()
        self.walker = Walker(self.recording.maze) if self.recording.maze else None
        self.solution, self.cursor = False, 0
        self._corner = [0, 0]  # the first row and column of rooms in view
        self._held: list[int] = []
        self._since_arrival = 0.0

    def follow(self) -> None:
        if self.visit.recording() is not self.recording:
            self._begin()

    def work(self) -> bool:
        if self.walker is None and self.recording.maze:
            self._begin()
            return True
        return self.walker is None and self.recording.work()

    @property
    def arrived(self) -> bool:
        return self.walker is not None and self.walker.arrived

    def _direction(self, action: Action) -> int:
        return ARROWS[action] * (self.recording.grid.columns if action in UPRIGHT else 1)

    def act(self, action: Action) -> Action | None:
        if action in ARROWS:
            if self.arrived:
                self.cursor ^= self._since_arrival > DEAF_SECONDS
            elif self.walker:
                self.walker.wish(self._direction(action))
        elif action is Action.CONFIRM and self.arrived and self.cursor == 0:
            self.visit.turn_algorithm(1)
        elif action is Action.SOLUTION:
            self.solution = not self.solution
        elif action in (Action.FIRST_STEP, Action.WALK):
            self._begin()
        else:
            return action
        return None

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if action in ARROWS and seconds > HELD_SECONDS:
            self._held.append(self._direction(action))

    def update(self, dt: float) -> bool:
        held, self._held = self._held, []
        if self.arrived:
            self._since_arrival += dt
            return self._since_arrival < PARTY_SECONDS + 2 * dt
        return self.walker is not None and self.walker.update(dt, held)

    def page_shown(self) -> object:
        return self.recording

    def heading(self) -> Heading:
        algorithm, words = self.recording.algorithm.id, self.visit.words
        return Heading(words.name(algorithm), words("walk.title"), algorithms.number_of(algorithm))

    def hints(self) -> tuple[Hint, ...]:
        return ARRIVED_HINTS if self.arrived else WALKING_HINTS

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self.walker is None:
            hud.draw_waiting(canvas, area, self.recording.share_ready)
            return
        if canvas.upright:
            side, room = area.cut_bottom(700, gap=20)
        else:
            side, room = area.cut_right(460, gap=30)
        in_view = self._draw_board(canvas, room, self.walker)
        self._draw_side(canvas, side, self.walker, in_view)

    def _draw_board(self, canvas: Canvas, room: Box, walker: Walker) -> Box:
        """Draw the part around the walker, and return that part, in rooms."""
        grid = walker.maze.grid
        sides = grid.height, grid.width
        spans = (
            min(sides[0], int(room.h / SMALLEST_PITCH)),
            min(sides[1], int(room.w / SMALLEST_PITCH)),
        )
        # The view moves in strides. Scrolling such stripes smoothly would make them flicker.
        for axis, place in enumerate(grid.place(walker.room)):
            corner = self._corner[axis]
            if not EDGE_ROOMS <= place // 2 - corner < spans[axis] - EDGE_ROOMS:
                corner = place // 2 - spans[axis] // 2
            self._corner[axis] = max(0, min(corner, sides[axis] - spans[axis]))
        top, left = self._corner
        board = canvas.board(
            room, _trail_picture, walker, walker.moves, self.solution, top, left, *spans
        )

        def centre(tile: int) -> tuple[float, float]:
            row, column = grid.place(tile)
            return board.at(row - 2 * top, column - 2 * left)

        for end, tile in (("start", grid.start), ("goal", grid.goal)):
            x, y = centre(tile)
            if board.box.x < x < board.box.right and board.box.y < y < board.box.bottom:
                draw_end(canvas, mark_at(board, (x, y), 0.7), end)
        (x, y), (next_x, next_y) = centre(walker.room), centre(walker.room + 2 * walker.heading)
        draw_focus(
            canvas, board, (x + (next_x - x) * walker.share, y + (next_y - y) * walker.share)
        )
        if walker.arrived and self._since_arrival < PARTY_SECONDS and not self.visit.reduced_motion:
            _draw_party(canvas, (x, y), self._since_arrival / PARTY_SECONDS)
        return Box(left, top, spans[1], spans[0])

    def _draw_side(self, canvas: Canvas, side: Box, walker: Walker, in_view: Box) -> None:
        words, maze = canvas.words, walker.maze
        cards, rest = side.cut_top(116, gap=14)
        seed, rest = rest.cut_bottom(40, gap=6)
        legend, middle = rest.cut_bottom(84, gap=14)
        yours, shortest = cards.columns(2, gap=12)
        length = maze.stats.solution_length
        hud.draw_card(canvas, yours, words("walk.moves"), f"{walker.moves:,}")
        known = words.figure("solution_length", length if walker.arrived else None)
        hud.draw_card(canvas, shortest, words("figure.solution_length.name"), known)
        canvas.section(hud.draw_legend, legend.inset(8, 0), ("you", "trail", "goal", "tried"))
        canvas.label(seed.inset(8, 0), words.seed_and_size(maze.seed, (maze.width, maze.height)))

        canvas.panel(middle)
        inside = middle.inset(22)
        if walker.arrived:
            self._draw_arrival(canvas, inside, walker.moves - length)
        else:
            how, rest = inside.cut_top(100 if canvas.upright else 190, gap=10)
            canvas.text(how, words("walk.how"), align=TOP_LEFT)
            _draw_map(canvas, rest, walker, in_view)

    def _draw_arrival(self, canvas: Canvas, box: Box, extra: int) -> None:
        words = canvas.words
        title, rest = box.cut_top(70, gap=8)
        menu, rest = rest.cut_bottom(60, gap=12)
        offer, said = rest.cut_bottom(108, gap=8)
        canvas.text(title, words("walk.arrived"), TITLE, align=CENTRE, bold=True)
        canvas.text(
            said, words("walk.detour" if extra else "walk.perfect", extra=extra), align=CENTRE
        )
        following = words.name(turned(algorithms.IDS, self.recording.algorithm.id))
        draw_button(canvas, offer, words("walk.offer", name=following), self.cursor == 0)
        draw_button(canvas, menu, words("hint.menu"), self.cursor == 1)


def _trail_picture(
    walker: Walker, moves: int, solution: bool, top: int, left: int, height: int, width: int
) -> Picture:
    """`moves` is here only so that the canvas knows when the trail has changed."""
    picture = finished_picture(walker.maze, Look())
    picture.line.flat[list(walker.visited)] = Ink.FADED
    if solution:
        picture.line.flat[walker.maze.flood.route] = Ink.FOCUS
    picture.line.flat[walker.route] = Ink.WORKING
    return picture.part(
        slice(2 * top, 2 * (top + height) + 1), slice(2 * left, 2 * (left + width) + 1)
    )


def _draw_map(canvas: Canvas, box: Box, walker: Walker, in_view: Box) -> None:
    """The whole maze in outline, with the part in view, the walker and the goal."""
    maze, theme = walker.maze, canvas.theme
    title, rest = box.cut_top(36, gap=18)
    canvas.label(title, canvas.words("walk.map"))
    scale = min((rest.w - 20) / maze.width, (rest.h - 20) / maze.height)
    whole = rest.middle(maze.width * scale, maze.height * scale)
    x, y, width, height = (side * scale for side in in_view)
    canvas.panel(whole, theme.raised, radius=0)
    canvas.framed(Box(whole.x + x, whole.y + y, width, height).inset(-4), theme.dim, radius=6)
    draw_end(canvas, square_at((whole.right, whole.bottom), 26), "goal")
    row, column = maze.grid.place(walker.room)
    here = whole.x + column * scale / 2, whole.y + row * scale / 2
    canvas.sprite(square_at(here, 18), "disc", theme.focus)


def _draw_party(canvas: Canvas, centre: tuple[float, float], share: float) -> None:
    theme = canvas.theme
    colours = (theme.working, theme.start, theme.focus, theme.candidate)
    for star in range(PARTY_STARS):
        angle, reach = tau * star / PARTY_STARS, (1 - (1 - share) ** 3) * (150 + 70 * (star % 3))
        place = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach + 60 * share**2
        canvas.sprite(square_at(place, 4 * round(11 * (1 - share**2))), "star", colours[star % 4])
