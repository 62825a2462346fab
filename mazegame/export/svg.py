"""A page as SVG."""

from base64 import b64encode
from io import BytesIO
from xml.sax.saxutils import escape

from mazegame.export.page import PATCH_GREY, Page
from mazegame.maze.geometry import Stroke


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
        parts.append(f'<path d="{path}" fill="{_colour(PATCH_GREY)}"/>')
    parts.append('<g fill="none" stroke-linecap="round">')
    for strokes, thickness, grey in page.lines:
        path, colour = "\n".join(map(_path, strokes)), _colour(grey)
        parts.append(f'<path d="{path}" stroke="{colour}" stroke-width="{thickness:.2f}"/>')
    parts.append("</g>")
    for x, baseline, text, size, bold, centred in page.texts:
        parts.append(
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-size="{size:.1f}" '
            f'font-weight="{"bold" if bold else "normal"}" '
            f'text-anchor="{"middle" if centred else "start"}">{escape(text)}</text>'
        )
    return "\n".join((*parts, "</svg>\n")).encode()


def _colour(grey: int) -> str:
    return "#" + f"{grey:02x}" * 3


def _path(stroke: Stroke) -> str:
    start, end = (f"{x:.2f},{y:.2f}" for x, y in (stroke.start, stroke.end))
    if stroke.pole:
        radius, clockwise = f"{stroke.radius:.2f}", stroke.angles[1] > 0
        return f"M{start}A{radius},{radius} 0 0 {clockwise:d} {end}"
    return f"M{start}L{end}" if start != end else f"M{start}h0.02"  # some viewers skip a bare point
