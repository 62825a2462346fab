"""Where the fonts, sprites and text are, in a checkout or an installed wheel alike."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

ASSETS = Path(str(files("mazegame_assets")))


def font_file(bold: bool) -> Path:
    return ASSETS / "fonts" / f"BIZUDPGothic-{'Bold' if bold else 'Regular'}.ttf"


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / name).read_text("utf-8-sig"))
