"""Saving the screen in the user's pictures folder."""

from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from itertools import count
from pathlib import Path

from pygame import Surface

from mazegame.export.files import write_whole

# Compressing a picture takes many frames' time, and cannot be cut into slices.
_worker = ThreadPoolExecutor(max_workers=1)


def save_in_background(frame: Surface, algorithm: str, seed: int) -> Future[Path]:
    pixels = frame.get_buffer().raw
    return _worker.submit(_save, pixels, frame.get_size(), f"mazegame-{algorithm}-{seed}")


def _save(pixels: bytes, size: tuple[int, int], name: str) -> Path:
    # Imported here to keep them out of start-up. Pillow, unlike pygame, lets the frames run on.
    from PIL import Image
    from platformdirs import user_pictures_path

    png = BytesIO()
    Image.frombytes("RGB", size, pixels, "raw", "BGRX").save(png, "PNG")
    folder = user_pictures_path()
    folder.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        path = folder / (f"{name}.png" if copy == 1 else f"{name}-{copy}.png")
        if not path.exists():
            break
    write_whole(path, png.getvalue())
    return path
