"""Pages as SVG, PNG or PDF."""

from collections.abc import Sequence
from io import BytesIO
from xml.sax.saxutils import escape

from mazegame.content.assets import font_file
from mazegame.export.page import Page

PNG_DPI = 300


def as_svg(page: Page) -> bytes:
    width, height = page.size
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="BIZ UDPGothic, sans-serif">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        '<g fill="none" stroke-linecap="square">',
    ]
    for points, thickness, grey in page.lines:
        path = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
        colour = f"#{grey:02x}{grey:02x}{grey:02x}"
        parts.append(
            f'<polyline points="{path}" stroke="{colour}" stroke-width="{thickness:.2f}"/>'
        )
    parts.append("</g>")
    for x, baseline, text, size, bold, centred in page.texts:
        parts.append(
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-size="{size:.1f}" '
            f'font-weight="{"bold" if bold else "normal"}" '
            f'text-anchor="{"middle" if centred else "start"}">{escape(text)}</text>'
        )
    return "\n".join((*parts, "</svg>\n")).encode()


def as_png(page: Page) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    scale = PNG_DPI / 72
    image = Image.new("L", (round(page.size[0] * scale), round(page.size[1] * scale)), "white")
    pen = ImageDraw.Draw(image)
    for points, thickness, grey in page.lines:
        pixels = max(1, round(thickness * scale))
        corners = [
            (round((x - thickness / 2) * scale), round((y - thickness / 2) * scale))
            for x, y in points
        ]
        # Every line is level or upright, so each stretch is a crisp rectangle.
        for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[-1]], strict=True):
            far = max(x, next_x) + pixels - 1, max(y, next_y) + pixels - 1
            pen.rectangle((min(x, next_x), min(y, next_y), *far), grey)
    for left, baseline, text, size, bold, centred in page.texts:
        font = ImageFont.truetype(font_file(bold), size * scale)
        pen.text((left * scale, baseline * scale), text, 0, font, anchor="ms" if centred else "ls")
    png = BytesIO()
    image.save(png, "PNG", dpi=(PNG_DPI, PNG_DPI))
    return png.getvalue()


def as_pdf(pages: Sequence[Page], title: str) -> bytes:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    fonts = {bold: font_file(bold).stem for bold in (False, True)}
    for bold, name in fonts.items():
        registerFont(TTFont(name, str(font_file(bold))))
    pdf = BytesIO()
    # Left to itself it would start in Helvetica, which it does not embed.
    canvas = Canvas(pdf, initialFontName=fonts[False], invariant=True)  # type: ignore[arg-type]
    canvas.setTitle(title)
    for page in pages:
        height = page.size[1]
        canvas.setPageSize(page.size)
        canvas.setLineCap(2)
        for points, thickness, grey in page.lines:
            canvas.setLineWidth(thickness)
            canvas.setStrokeGray(grey / 255)
            path = canvas.beginPath()
            path.moveTo(points[0][0], height - points[0][1])
            for x, y in points[1:]:
                path.lineTo(x, height - y)
            canvas.drawPath(path)
        for x, baseline, text, size, bold, centred in page.texts:
            canvas.setFont(fonts[bold], size)
            (canvas.drawCentredString if centred else canvas.drawString)(x, height - baseline, text)
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()
