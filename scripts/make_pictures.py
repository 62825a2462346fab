"""Remake every picture in docs/pictures by pressing keys in the real app.

Usage, from the top of the checkout: python -m scripts.make_pictures
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from mazegame.content.examples import STARTER, example
from tests.driver import Driver, pygame
from tests.pupil.at_the_desk import judged
from tests.tour import walk_through, walker_of

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SEED = 2026
SIZE = (1280, 720)
FILM_FPS = 20
MOST_FILM_BYTES = 2_000_000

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
FILM = "@0.8 space + + + @5.4 s @1.8 s v @2.8 tab tab @1 enter + + @4.4"


def _follow(driver: Driver, script: str, fps: int) -> Iterator[None]:
    """Yields after each frame."""
    for word in script.split():
        if word[0] == ">":
            walk_through(driver, walker_of(driver.scene).maze.flood.route[1:][: int(word[1:])])
            continue
        if word[0] != "@":
            driver.press(word)
            continue
        for _ in range(round(float(word[1:]) * fps)):
            driver.tick(seconds=1 / fps)
            yield


def _screen(driver: Driver) -> Image.Image:
    surface = driver.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save_still(path: Path, script: str) -> None:
    driver = Driver(seed=SEED, windowed=SIZE, slices=200)
    for _ in _follow(driver, f"{script} @1", fps=10):
        pass
    _screen(driver).save(path, optimize=True)
    driver.close()


def save_code(path: Path, language: str) -> None:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "mine.py")).write_text(example(STARTER, language), "utf-8")
        settings = {"code": file, "scene": "code", "shape": "hexagon", "size": (12, 12)}
        driver = Driver(seed=3, windowed=SIZE, language=language, **settings)
        judged(driver).press("home" + " shift+right" * 5 + " down left left").wait(1)
    _screen(driver).save(path, optimize=True)
    driver.close()


def save_film(path: Path, script: str) -> None:
    driver = Driver(seed=SEED, windowed=SIZE, slices=200)
    frames = [_screen(driver) for _ in _follow(driver, script, FILM_FPS)]
    driver.close()
    # One palette for the whole film, so that what stands still is stored only once.
    samples = frames[::FILM_FPS]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * SIZE[1]))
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
    save_film(FOLDER / "demo.gif", FILM)
