"""Pages as SVG, PNG or PDF."""

import struct
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import ceil, cos, degrees, dist, sin
from pathlib import Path
from xml.sax.saxutils import escape
from zlib import crc32

from mazegame.content.fonts import BUILT_IN, Font, Lettering
from mazegame.export.page import PATCH_GREY, Page, Text
from mazegame.maze.geometry import Point, Stroke
from mazegame.settings import SettingsError

PNG_DPI = 300
OVERSAMPLING = 3  # Pillow's edges are jagged, so lines are drawn this much larger and then shrunk
ARC_PIECE = 4  # points, at most, of an arc that one straight piece stands in for


@lru_cache(maxsize=4)
def _pdf_font(font: Font, bold: bool) -> str:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    file = font.file(bold)
    name = file.stem if isinstance(file, Path) else f"font-{crc32(file.getvalue())}"
    with _embedding():
        registerFont(TTFont(name, str(file) if isinstance(file, Path) else file))
    return name


@contextmanager
def _embedding() -> Iterator[None]:
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        yield
    except (TTFError, LookupError, OSError, ValueError, struct.error) as error:
        raise SettingsError(
            f"font.ttf cannot be used on paper ({error}). Use a font with TrueType outlines."
        ) from None


def width_of(text: str, lettering: Lettering, bold: bool = False) -> float:
    """In type one point high."""
    return sum(_width_in(font, run, bold) for run, font in lettering.runs(text.replace("\n", " ")))


def _width_in(font: Font, text: str, bold: bool) -> float:
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return stringWidth(text, _pdf_font(font, bold), 1)


def _runs_on(page: Page) -> Iterator[tuple[Text, Font]]:
    """Its texts in pieces that each need only one font. None of them is centred."""
    for text in page.texts:
        x = text.x - text.centred * width_of(text.text, page.lettering, text.bold) * text.size / 2
        for run, font in page.lettering.runs(text.text):
            yield text._replace(x=x, text=run, centred=False), font
            x += _width_in(font, run, text.bold) * text.size


def as_svg(page: Page) -> bytes:
    width, height = page.size
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="BIZ UDPGothic, sans-serif">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for (x, y, w, h), picture in page.pictures:
        picture.save(png := BytesIO(), "PNG")
        parts.append(
            f'<image x="{x:.2f}" y="{y:.2f}" width="{w:.2f}" height="{h:.2f}" '
            'xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'xlink:href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
        )
    # One path, or faint seams would show between them.
    if path := "".join(
        f"M{x:.2f},{y:.2f}h{w:.2f}v{h:.2f}h{-w:.2f}z" for x, y, w, h in page.patches
    ):
        parts.append(f'<path d="{path}" fill="{_svg_grey(PATCH_GREY)}"/>')
    parts.append('<g fill="none" stroke-linecap="round">')
    for strokes, thickness, grey in page.lines:
        path, colour = "\n".join(map(_svg_path, strokes)), _svg_grey(grey)
        parts.append(f'<path d="{path}" stroke="{colour}" stroke-width="{thickness:.2f}"/>')
    parts.append("</g>")
    for x, baseline, text, size, bold, centred in page.texts:
        parts.append(
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-size="{size:.1f}" '
            f'font-weight="{"bold" if bold else "normal"}" '
            f'text-anchor="{"middle" if centred else "start"}">{escape(text)}</text>'
        )
    return "\n".join((*parts, "</svg>\n")).encode()


def _svg_grey(grey: int) -> str:
    return "#" + f"{grey:02x}" * 3


def _svg_path(stroke: Stroke) -> str:
    start, end = (f"{x:.2f},{y:.2f}" for x, y in (stroke.start, stroke.end))
    if stroke.pole:
        radius, clockwise = f"{stroke.radius:.2f}", stroke.angles[1] > 0
        return f"M{start}A{radius},{radius} 0 0 {clockwise:d} {end}"
    return f"M{start}L{end}" if start != end else f"M{start}h0.02"  # some viewers skip a bare point


def as_png(page: Page) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    scale = PNG_DPI / 72
    fine = scale * OVERSAMPLING
    width, height = (round(side * scale) * OVERSAMPLING for side in page.size)
    image = Image.new("L", (width, height), "white")
    pen = ImageDraw.Draw(image)
    for box in page.patches:
        pen.rectangle([n * fine for n in (box.x, box.y, box.right, box.bottom)], PATCH_GREY)
    for strokes, thickness, grey in page.lines:
        reach = thickness / 2 - 0.5 / fine  # Pillow paints the pixels on an outline too
        for stroke in strokes:
            pen.polygon([(x * fine, y * fine) for x, y in _band(stroke, reach)], grey)
            for x, y in (stroke.start, stroke.end):
                pen.ellipse([n * fine for n in (x - reach, y - reach, x + reach, y + reach)], grey)
    image = image.reduce(OVERSAMPLING)
    for box, picture in page.pictures:
        image = image.convert("RGB")
        image.paste(picture, (round(box.x * scale), round(box.y * scale)))
    pen = ImageDraw.Draw(image)
    for (left, baseline, text, size, bold, _), font in _runs_on(page):
        opened = ImageFont.truetype(font.file(bold), size * scale)
        with _embedding():
            pen.text((left * scale, baseline * scale), text, "black", opened, anchor="ls")
    png = BytesIO()
    image.save(png, "PNG", dpi=(PNG_DPI, PNG_DPI))
    return png.getvalue()


def _band(stroke: Stroke, reach: float) -> list[Point]:
    """The outline of all that lies within reach of a stroke, but for its round ends."""
    if stroke.pole:
        (x, y), radius, (first, turn) = stroke.pole, stroke.radius, stroke.angles
        pieces = ceil(abs(turn) * max(radius / ARC_PIECE, 12))
        angles = [first + turn * n / pieces for n in range(pieces + 1)]
        sides = (radius + reach, angles), (radius - reach, angles[::-1])
        return [(x + out * cos(a), y + out * sin(a)) for out, side in sides for a in side]
    (x, y), (end_x, end_y) = stroke.start, stroke.end
    share = reach / (dist(stroke.start, stroke.end) or 1)
    dx, dy = (y - end_y) * share, (end_x - x) * share
    return [(x + dx, y + dy), (end_x + dx, end_y + dy), (end_x - dx, end_y - dy), (x - dx, y - dy)]


def as_pdf(pages: Sequence[Page], title: str) -> bytes:
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    pdf, first_font = BytesIO(), _pdf_font(BUILT_IN, False)
    # Left to itself it would start in Helvetica, which it does not embed.
    canvas = Canvas(pdf, initialFontName=first_font, invariant=True)  # type: ignore[arg-type]
    canvas.setTitle(title)
    for page in pages:
        height = page.size[1]
        canvas.setPageSize(page.size)
        for box, picture in page.pictures:
            canvas.drawImage(ImageReader(picture), box.x, height - box.bottom, box.w, box.h)
        if page.patches:
            path = canvas.beginPath()
            for box in page.patches:
                path.rect(box.x, height - box.bottom, box.w, box.h)
            canvas.setFillGray(PATCH_GREY / 255)
            canvas.drawPath(path, stroke=False, fill=True)
            canvas.setFillGray(0)
        canvas.setLineCap(1)
        for strokes, thickness, grey in page.lines:
            canvas.setLineWidth(thickness)
            canvas.setStrokeGray(grey / 255)
            path = canvas.beginPath()
            for stroke in strokes:
                if stroke.pole:
                    x, y, radius = stroke.pole[0], height - stroke.pole[1], stroke.radius
                    first, turn = (-degrees(angle) for angle in stroke.angles)
                    square = x - radius, y - radius, x + radius, y + radius
                    path.arc(*square, first, turn)  # type: ignore[arg-type]
                else:
                    path.moveTo(stroke.start[0], height - stroke.start[1])
                    nudge = 0.02 * (stroke.start == stroke.end)  # or some viewers draw an oval
                    path.lineTo(stroke.end[0] + nudge, height - stroke.end[1])
            canvas.drawPath(path)
        for (x, baseline, text, size, bold, _), font in _runs_on(page):
            canvas.setFont(_pdf_font(font, bold), size)
            canvas.drawString(x, height - baseline, text)
        canvas.showPage()
    with _embedding():
        canvas.save()
    return pdf.getvalue()
