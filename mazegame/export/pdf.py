"""Pages as PDF."""

from collections.abc import Sequence
from io import BytesIO
from math import degrees

from mazegame.content.fonts import BUILT_IN
from mazegame.export.page import PATCH_GREY, Page
from mazegame.export.typesetting import embedding, pdf_font, runs_on


def as_pdf(pages: Sequence[Page], title: str) -> bytes:
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    pdf, first_font = BytesIO(), pdf_font(BUILT_IN, False)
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
        for (x, baseline, text, size, bold, _), font in runs_on(page):
            canvas.setFont(pdf_font(font, bold), size)
            canvas.drawString(x, height - baseline, text)
        canvas.showPage()
    with embedding():
        canvas.save()
    return pdf.getvalue()
