"""Remake every picture in docs/pictures by pressing keys in the real app.

Usage, from the top of the checkout: python -m scripts.make_pictures
"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from mazegame.content.examples import STARTER, example
from tests.driver import Driver, pygame
from tests.pupil.at_the_desk import judged
from tests.tour import ARROWS, walker_of

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SEED = 2026
SIZE = (1280, 720)
FILM_SIZE, FILM_FPS = (960, 540), 20
MOST_FILM_BYTES = 2_900_000

WALK = "down right down left down right down left down down right right up right right down left"
DIG = "down right right up right right down down down left left left up right up"
# Keys to press, and after "@" the seconds to let pass.
# ">" walks that many moves toward the goal.
STILLS = {
    "home": "esc left left @4",
    "home-ja": "l esc left left @4",
    "play": "esc left left enter up >99 @1 enter up >99 @1 enter up >9 @2",
    "dig": "esc left enter " + " @0.3 ".join(DIG.split()),
    "watch": "5 space + @8 space right",
    "compare": "c right right",
    "race": "tab tab 6 enter @6.5 space",
    "solve": "5 tab tab tab g g g o end @2",
    "lab": "tab tab tab tab @120",
    "census": "tab tab tab tab left @150",
    "quiz": "shift+tab shift+tab enter @6",
    "walk": "w @1 " + " @0.3 ".join(WALK.split()),
    "lesson": "t f5 pagedown pagedown @1",
    "watch-ja": "l 7 space + @5 space right",
    "race-ja": "l tab tab end @4",
}
# The film's clips: the settings, what is done first, and what is filmed.
CLIPS = (
    ({"kiosk": True}, "@7.6", "@2.6"),
    ({"scene": "play"}, "@3 >99 @1 enter @1.2", "@1.6 >99 @1.6"),
    ({"scene": "dig"}, "@1", " @0.22 ".join(DIG.split()) + " @1"),
    ({"shape": "hexagon", "size": (12, 8), "algorithm": "prim"}, "+ + + space", "@2.8 v @2.2"),
    ({"scene": "solve", "shape": "circle", "size": (12, 10)}, "o @3 home + + space", "@4"),
)
CODE_CLIP = " ".join(["right @0.12"] * 24) + " + + + space @3"


def _follow(driver: Driver, script: str, fps: int) -> Iterator[None]:
    """Yields after each frame."""
    for word in script.split():
        if word[0] == ">":
            for room in walker_of(driver.scene).maze.flood.route[1:][: int(word[1:])]:
                yield from _walk_to(driver, room, fps)
            continue
        if word[0] != "@":
            driver.press(word)
            continue
        for _ in range(round(float(word[1:]) * fps)):
            driver.tick(seconds=1 / fps)
            yield


def _walk_to(driver: Driver, room: int, fps: int) -> Iterator[None]:
    walker = walker_of(driver.scene)
    for arrow in walker.ways(walker.room).signs()[room]:
        driver.press(ARROWS[arrow])
    while walker.room != room or walker.heading:
        driver.tick(seconds=1 / fps)
        yield


def _screen(driver: Driver) -> Image.Image:
    surface = driver.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _do(driver: Driver, script: str) -> None:
    for _ in _follow(driver, script, fps=10):
        pass


def save_still(path: Path, script: str) -> None:
    with closing(Driver(seed=SEED, windowed=SIZE, slices=200)) as driver:
        _do(driver, f"{script} @1")
        _screen(driver).save(path, optimize=True)


@contextmanager
def _at_the_starter(size: tuple[int, int], language: str) -> Iterator[Driver]:
    """A quarter of the way through a pupil's first file."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, "mine.py")).write_text(example(STARTER, language), "utf-8")
        settings = {"code": file, "scene": "code", "shape": "hexagon", "size": (12, 12)}
        with closing(Driver(seed=3, windowed=size, language=language, **settings)) as driver:
            yield judged(driver).press("home" + " shift+right" * 5 + " down left left").wait(1)


def save_code(path: Path, language: str) -> None:
    with _at_the_starter(SIZE, language) as driver:
        _screen(driver).save(path, optimize=True)


def _film() -> Iterator[Image.Image]:
    for settings, before, filmed in CLIPS:
        with closing(Driver(seed=SEED, windowed=FILM_SIZE, slices=200, **settings)) as driver:
            _do(driver, before)
            yield from (_screen(driver) for _ in _follow(driver, filmed, FILM_FPS))
    with _at_the_starter(FILM_SIZE, "en") as driver:
        yield from (_screen(driver) for _ in _follow(driver, CODE_CLIP, FILM_FPS))


def save_film(path: Path) -> None:
    frames, (width, height) = list(_film()), FILM_SIZE
    # One palette for the whole film, so that what stands still is stored only once.
    samples = frames[::FILM_FPS]
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20_000)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FILM_FPS, loop=0)
    if path.stat().st_size > MOST_FILM_BYTES:
        sys.exit(f"{path.name} is over {MOST_FILM_BYTES:,} bytes. Shorten the film.")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, keys in STILLS.items():
        save_still(FOLDER / f"{name}.png", keys)
    save_code(FOLDER / "code.png", "en")
    save_code(FOLDER / "code-ja.png", "ja")
    save_film(FOLDER / "demo.gif")
