"""Reading a logo. Pillow is imported only once there is one."""

import struct
import warnings
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL.Image import Image

Colour = tuple[int, int, int]
Pixels = NDArray[np.uint8]  # rows of red, green, blue and opacity

MOST_PIXELS = 25_000_000
KEPT_SIDE = 1400  # pixels: more than it takes up on a 4K screen
ALIKE = 12  # of 255: colours this close are one ground
FAINT = 16  # of 255: anything less opaque is margin
SAMPLES = 200


@dataclass(frozen=True, eq=False)
class Logo:
    pixels: Pixels  # with no margin
    ground: Colour | None  # the plain colour that it was saved on, if any
    outline: tuple[Colour, ...]  # a sample of the colours that meet whatever it is laid on

    @property
    def aspect(self) -> float:
        return float(self.pixels.shape[1] / self.pixels.shape[0])


def read_logo(data: bytes) -> Logo:
    """Raises ValueError, saying what is wrong with the picture."""
    from PIL import Image

    pixels = np.asarray(_decoded(data))
    ground = _ground_of(pixels)
    drawn = _differs(pixels, ground) if ground else pixels[..., 3] >= FAINT
    if ground and not drawn.any():  # a plain patch of colour
        ground, drawn = None, ~drawn
    if not drawn.any():
        raise ValueError("it is wholly transparent")
    rows, columns = (np.flatnonzero(drawn.any(axis=axis)) for axis in (1, 0))
    image = Image.fromarray(pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    pixels = np.asarray(image)
    return Logo(pixels, ground, _outline_of(pixels))


def _decoded(data: bytes) -> "Image":
    from PIL import Image, ImageOps, UnidentifiedImageError

    cause = f"it has more than {MOST_PIXELS:,} pixels. Save a smaller copy"
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of odd tags, and of size
            Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height <= MOST_PIXELS:
                ImageOps.exif_transpose(image, in_place=True)
                if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
                    grey = (np.asarray(image) >> 8).astype(np.uint8)
                    return Image.fromarray(grey).convert("RGBA")
                return image.convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except UnidentifiedImageError:
        cause = "it is not a PNG picture. Save it again as one"
    except (OSError, SyntaxError, ValueError, struct.error):
        cause = "the file is damaged or cut short"
    raise ValueError(cause)


def _differs(pixels: Pixels, colour: Colour) -> NDArray[np.bool_]:
    plain = np.array((*colour, 255), np.uint8)
    return np.asarray((np.maximum(pixels, plain) - np.minimum(pixels, plain) > ALIKE).any(axis=-1))


def _ground_of(pixels: Pixels) -> Colour | None:
    """The colour of its border, if most of that is plain and opaque."""
    border = np.concatenate((pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]))
    red, green, blue, _ = map(int, np.median(border, axis=0))
    plain = border[:, 3].min() == 255 and _differs(border, (red, green, blue)).mean() < 0.3
    return (red, green, blue) if plain else None


def _outline_of(pixels: Pixels) -> tuple[Colour, ...]:
    solid = np.pad(pixels[..., 3] > pixels[..., 3].max() // 2, 1)
    inner = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    edge = pixels[solid[1:-1, 1:-1] & ~inner]
    return tuple((r, g, b) for r, g, b, _ in edge[:: len(edge) // SAMPLES + 1].tolist())
