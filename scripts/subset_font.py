"""Cut BIZ UDPGothic down to Latin, kana, symbols and the JIS level 1 kanji.

Usage: python scripts/subset_font.py FOLDER
FOLDER holds the full fonts, as installed by Debian's fonts-morisawa-bizud-gothic.
"""

import sys
from contextlib import suppress
from pathlib import Path

from fontTools import subset

FONTS = Path(__file__).parent.parent / "assets" / "fonts"
LAST_LEVEL_1_ROW = 47  # of JIS X 0208, whose earlier rows hold the symbols and kana


def characters() -> str:
    found = [chr(code) for code in (*range(0x20, 0x180), *range(0xFF01, 0xFF5F))]
    for row in range(1, LAST_LEVEL_1_ROW + 1):
        for cell in range(1, 95):
            with suppress(UnicodeDecodeError):  # the standard leaves some cells empty
                found.append(bytes((0xA0 + row, 0xA0 + cell)).decode("euc_jp"))
    return "".join(found) + "–—−·▶◀✓⏎①②③④⑤⑥⑦⑧⑨⑩"


if __name__ == "__main__":
    for weight in ("Regular", "Bold"):
        name = f"BIZUDPGothic-{weight}.ttf"
        source, target = Path(sys.argv[1]) / name, FONTS / name
        options = ["--name-IDs=*", "--layout-features=kern", "--no-hinting", "--notdef-outline"]
        subset.main([str(source), f"--text={characters()}", f"--output-file={target}", *options])
