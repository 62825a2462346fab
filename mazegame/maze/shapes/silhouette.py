"""Reading a PNG or JPEG file as its dark part. Pillow is imported only once one is read."""

import struct
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mazegame.maze.shapes.outline import Inside, largest_piece

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES, MOST_PIXELS, LONGEST_SIDE = 100_000_000, 64_000_000, 20_000
WORKING_SIDE = 1200  # pixels: six to a room in the largest maze
LEAST_CONTRAST = 20  # of 255, between the dark part and the rest
PALE = 200  # a logo on a transparent ground with nothing darker was meant for a dark one
TOO_LARGE = (
    f"it is too large. The limits are {MOST_PIXELS:,} pixels, {LONGEST_SIDE:,} to a side, and "
    f"{MOST_BYTES // 10**6} MB. Save a smaller copy"
)


class Silhouette(NamedTuple):
    pixels: Inside  # one piece, with no margin
    remarks: list[str]  # on what was not taken as it stood


def read_silhouette(path: Path) -> Silhouette:
    """Raises ValueError, saying what is wrong with the picture."""
    from PIL import Image

    grey, opacity = _read(path)
    remarks = []
    shades = Image.composite(grey, Image.new("L", grey.size, "white"), opacity)
    if not any(shades.histogram()[:PALE]) and any(opacity.histogram()[:128]):
        shades = opacity.point(lambda level: 255 - level)
        remarks.append("nothing in it is dark, so the maze fills what is not transparent")
    limit = _dark_limit(shades.histogram())
    dark = _at_working_size(shades.point(lambda level: 255 * (level <= limit)))
    piece = largest_piece(dark)
    if left_out := 1 - piece.sum() / dark.sum():
        amount = f"{min(left_out, 0.99):.0%}" if left_out >= 0.01 else "less than 1%"
        remarks.append(
            f"it is in separate pieces, so the largest is used and {amount} of the dark part is "
            "left out. To keep it all, join the pieces"
        )
    rows, columns = (np.flatnonzero(piece.any(axis=axis)) for axis in (1, 0))
    return Silhouette(piece[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], remarks)


def _read(path: Path) -> tuple["Image", "Image"]:
    """Its greys and its opacity, the right way up."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        if (length := path.stat().st_size) <= MOST_BYTES and path.is_file():
            with (
                warnings.catch_warnings(action="ignore"),  # of odd tags, and of size
                Image.open(path, formats=("PNG", "JPEG")) as image,
            ):
                if image.width * image.height <= MOST_PIXELS and max(image.size) <= LONGEST_SIDE:
                    image.draft("L", (WORKING_SIDE, WORKING_SIDE))
                    ImageOps.exif_transpose(image, in_place=True)
                    return _grey_and_opacity(image)
        cause = TOO_LARGE if length > MOST_BYTES or path.is_file() else "it is not a file"
    except Image.DecompressionBombError:
        cause = TOO_LARGE
    except UnidentifiedImageError:
        cause = "it is not a PNG or JPEG picture. Save it again as one"
    except (OSError, SyntaxError, ValueError, struct.error) as error:
        cause = getattr(error, "strerror", None) or "the file is damaged or cut short"
    raise ValueError(cause)


def _grey_and_opacity(image: "Image") -> tuple["Image", "Image"]:
    from PIL import Image

    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        levels = np.asarray(image)
        opaque = levels != image.info.get("transparency", -1)
        grey = Image.fromarray((levels >> 8).astype(np.uint8))
        return grey, Image.fromarray(opaque).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        return image.convert("L"), image.getchannel("A")
    return image.convert("L"), Image.new("L", image.size, 255)


def _dark_limit(histogram: list[int]) -> int:
    """The level that best parts dark from light (Otsu's method), for a photo's white is grey."""
    darker, total = np.cumsum(histogram, dtype=float), np.cumsum(np.arange(256.0) * histogram)
    lighter = darker[-1] - darker
    contrast = (total[-1] - total) / np.maximum(lighter, 1) - total / np.maximum(darker, 1)
    parting = darker * lighter * contrast**2
    limit = int(parting.argmax())
    if not parting[limit] or contrast[limit] < LEAST_CONTRAST:
        raise ValueError("it is blank, or all one shade. Use a dark shape on a light ground")
    return limit


def _at_working_size(dark: "Image") -> Inside:
    """Without its margins, and without breaking the thinnest line."""
    from PIL import Image

    dark = dark.crop(dark.getbbox())
    scale = WORKING_SIDE / max(dark.size)
    size = max(1, round(dark.width * scale)), max(1, round(dark.height * scale))
    if scale > 1:
        pixels = np.asarray(dark.resize(size, Image.Resampling.BILINEAR)) > 110
    else:
        pixels = np.asarray(dark.resize(size, Image.Resampling.BOX)) > 0
    # The pixels of a thin slanting line meet only at their corners, until it is widened.
    pixels[:, 1:] |= pixels[:, :-1].copy()
    return pixels
