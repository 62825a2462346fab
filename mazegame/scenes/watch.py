"""Watch: one algorithm at work, with every step explained."""

from mazegame.board import panels
from mazegame.board.board import draw_board
from mazegame.board.legend import draw_legend, marks_on
from mazegame.board.maze_view import draw_ends, draw_playback
from mazegame.board.playback import Playback
from mazegame.board.slider import draw_slider
from mazegame.board.views import telltale_picture
from mazegame.content.cue import Cue, View
from mazegame.maze.timeline import BLANK, Moment
from mazegame.scenes.scene import Player, Visit
from mazegame.study.counts import COUNTS
from mazegame.ui.actions import Action
from mazegame.ui.box import Box
from mazegame.ui.canvas import CENTRE, RIGHT, Canvas
from mazegame.ui.chrome import Heading, Hint, draw_pill, hint

READABLE_SPEED = 3  # steps a second; any faster and the words settle on the overall rule
SETTLE_SECONDS = 0.15
FIGURES = ("dead_ends", "junctions", "solution_length")

_PLAY = hint("play", Action.PLAY)
_STEP = hint("step", Action.LEFT, Action.RIGHT)
_ALGORITHM = hint("algorithm", Action.UP, Action.DOWN)
_NEW = hint("new_maze", Action.NEW_SEED)
_SHAPE = hint("shape", Action.NEXT_SHAPE)
_SOLUTION = hint("solution", Action.SOLUTION)
_REST = (
    hint("screens", Action.NEXT_SCREEN),
    hint("keys", Action.HELP),
    hint("menu", Action.CONFIRM),
)
MAKING_HINTS = (
    _PLAY,
    _STEP,
    _ALGORITHM,
    _NEW,
    _SHAPE,
    hint("speed", Action.SLOWER, Action.FASTER),
    *_REST,
)
FINISHED_HINTS = (
    hint("again", Action.PLAY),
    _ALGORITHM,
    _SOLUTION,
    hint("view", Action.VIEW),
    _NEW,
    _SHAPE,
    hint("size", Action.SMALLER, Action.LARGER),
    *_REST,
)


class Watch(Player):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.recording = visit.recording()
        self.playback = Playback(self.recording, visit.reduced_motion)
        self._scrubbing = 0.0  # seconds until a held arrow counts as let go

    def follow(self) -> None:
        if (recording := self.visit.recording()) is not self.recording:
            self.recording, self.cue = recording, Cue()  # a stop's cue is about its own maze
            self.playback.load(recording)

    def hold(self, action: Action, seconds: float, dt: float) -> None:
        if self.playback.hold(action, seconds, dt):
            self._scrubbing = SETTLE_SECONDS

    def work(self) -> bool:
        return self.recording.work()

    def update(self, dt: float) -> bool:
        was_scrubbing = self._scrubbing > 0
        self._scrubbing -= dt
        return self.playback.update(dt) or was_scrubbing

    @property
    def too_fast_to_read(self) -> bool:
        return self._scrubbing > 0 or (self.playing and self.playback.speed > READABLE_SPEED)

    def heading(self) -> Heading:
        return self.visit.heading_for(self.recording.algorithm.id)

    def hints(self) -> tuple[Hint, ...]:
        return FINISHED_HINTS if self.playback.finished else MAKING_HINTS

    def sentence(self, moment: Moment) -> str:
        algorithm, words = self.recording.algorithm, self.visit.words
        if self.playback.waiting:
            return words("common.making", share=self.recording.share_ready)
        if self.too_fast_to_read:
            return words(f"{algorithm.id}.overall")
        if moment.kind == BLANK:
            return words(f"watch.blank.{algorithm.family}")
        return words(f"{algorithm.id}.step.{moment.kind}")

    def draw(self, canvas: Canvas, area: Box) -> None:
        recording, playback, choice = self.recording, self.playback, self.visit.choice
        if self.bare:
            slider, room = area.cut_bottom(62, gap=24)
            draw_playback(canvas, room, recording, playback)
            draw_slider(canvas, slider, playback, recording.curve)
            return
        if canvas.upright:
            side, rest = area.cut_bottom(730, gap=16)
            slider, rest = rest.cut_bottom(62, gap=4)
            sentence, room = rest.cut_bottom(92, gap=10)
        else:
            slider, rest = area.cut_bottom(62)
            sentence, rest = rest.cut_bottom(76, gap=14)
            side, room = rest.cut_right(610 if canvas.wide else 590, gap=30)
        named = canvas.words.seed_and_size(choice.seed, choice.size)
        if canvas.wide:
            seed, sentence = sentence.cut_right(canvas.width_of(named, 28), gap=20)
        else:
            seed, room = room.cut_top(40, gap=8)

        moment = recording.timeline.at(playback.step)
        if self._shows_telltale:
            board = draw_board(canvas, room, recording.shape, telltale_picture, recording.maze)
            draw_ends(canvas, board)
        else:
            board = draw_playback(canvas, room, recording, playback)
        if moment.kind == BLANK and not playback.playing and not self.visit.in_lesson:
            draw_pill(canvas, room.middle(room.w - 40, board.box.h), self._invitation())
        canvas.text(seed, named, 28, canvas.theme.dim, RIGHT)
        canvas.text(sentence, self.sentence(moment))
        draw_slider(canvas, slider, playback, recording.curve)
        self._draw_side(canvas, side, moment)

    @property
    def _shows_telltale(self) -> bool:
        playback = self.playback
        unadorned = playback.finished and playback.view is View.PLAIN and not playback.solution
        return self.cue.telltale and self.visit.in_lesson and unadorned

    def _invitation(self) -> str:
        if key := self.visit.key_for(Action.PLAY):
            return self.visit.words("watch.invite", key=key)
        return self.visit.words("watch.invite_by_menu", key=self.visit.key_for(Action.CONFIRM))

    def _draw_side(self, canvas: Canvas, side: Box, moment: Moment) -> None:
        algorithm, words, view = self.recording.algorithm, canvas.words, self.playback.view
        maze = self.recording.maze_at(moment.step)
        legend, rest = side.cut_bottom(84, gap=10)
        figures, rest = rest.cut_bottom(140, gap=12)
        counts, rule = rest.cut_bottom(112, gap=12)

        if maze and view is not View.PLAIN:
            canvas.section(panels.draw_view_panel, rule, view)
        else:
            lit = None if self.too_fast_to_read else algorithm.rule_lines.get(moment.kind)
            canvas.section(panels.draw_rule, rule, algorithm, lit)
        if maze:
            canvas.section(_draw_finished, counts, self.visit.key_for(Action.WALK))
        else:
            for count, box in zip(algorithm.counts, counts.columns(2, gap=12), strict=True):
                panels.draw_card(canvas, box, words(f"count.{count}"), f"{COUNTS[count](moment):,}")
        marked = maze and view is View.FEATURES and maze.layout.tiling.squares
        shown = (*FIGURES[:2], "straightness") if marked else FIGURES
        canvas.section(panels.draw_figures, figures, maze, shown)
        canvas.section(draw_legend, legend.inset(8, 0), marks_on(self.recording, self.playback))


def _draw_finished(canvas: Canvas, box: Box, walk_key: str) -> None:
    canvas.framed(box, canvas.theme.start)
    title, invitation = box.inset(16, 12).cut_top(48)
    canvas.text(title, canvas.words("watch.finished"), 38, align=CENTRE, bold=True)
    key = "watch.walk_it" if walk_key else "watch.walk_it_by_menu"
    canvas.label(invitation, canvas.words(key, key=walk_key), CENTRE)


SCENE = Watch
