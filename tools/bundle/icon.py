"""The castle as each system's icon."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from resources import art

SIZE = 1024


def write_icons(folder: Path) -> None:
    image = Image.new("RGBA", (SIZE, SIZE))
    pen, margin = ImageDraw.Draw(image), SIZE // 16
    pen.rounded_rectangle((margin, margin, *[SIZE - margin] * 2), SIZE // 5, art.EMBLEM_COLOUR)
    font = ImageFont.truetype(art.icon_font_file(), SIZE * 0.7)
    pen.text((SIZE / 2, SIZE / 2), art.glyph(art.EMBLEM), "white", font, anchor="mm")
    for ending in ("png", "ico", "icns"):
        image.save(folder / f"suitors.{ending}")
