"""Strip the BIZ UD fonts of hinting and unused glyphs. Every character is kept.

Usage: python scripts/subset_font.py FOLDER
FOLDER holds the full fonts, as installed by Debian's fonts-morisawa-bizud-gothic.
"""

import sys
from pathlib import Path

from fontTools import subset

FONTS = Path(__file__).parent.parent / "assets" / "fonts"
OPTIONS = ["--name-IDs=*", "--layout-features=kern", "--no-hinting", "--notdef-outline"]

if __name__ == "__main__":
    for target in sorted(FONTS.glob("*.ttf")):
        source = Path(sys.argv[1]) / target.name
        subset.main([str(source), "--unicodes=*", f"--output-file={target}", *OPTIONS])
