"""Cuts Noto Sans SC down to the part that the game ships. Needs `pip install fonttools`.

python -m tools.chinese_font NotoSansSC-Regular.ttf NotoSansSC-Bold.ttf
"""

import sys
from contextlib import suppress
from itertools import product

from fontTools import subset

from game.mods.catalogues import shipped_file
from game.mods.paths import shipped

# Arrows, shapes and stars; punctuation and kana; full-width forms.
_BLOCKS = (0x2190, 0x2199), (0x25A0, 0x2606), (0x3000, 0x30FF), (0xFF01, 0xFF60)
# The everyday characters of each standard, by their first bytes: all of GB 2312, and the first
# levels of Big5 and JIS X 0208.
_STANDARDS = ("gb2312", 0xB0, 0xF7), ("big5", 0xA4, 0xC5), ("euc_jp", 0xB0, 0xCF)
_IN_NAMES = (
    "喆玥珺堃晞旻昇祎翀赟燚垚犇骉崑甯镕璟瑄昉暐頔玚珣琤瑀璠皞祐禛"
    "翃翾芃菉虓锜韡骎鹍沄浛湉澂炘烜焜燊昫晅晙暻弢劼勍婳嫚嬛彧忞愔"
)


def characters() -> set[str]:
    found = {chr(point) for first, last in _BLOCKS for point in range(first, last + 1)}
    for encoding, first, last in _STANDARDS:
        for pair in product(range(first, last + 1), range(0x40, 0xFF)):
            with suppress(UnicodeDecodeError):
                found.add(bytes(pair).decode(encoding))
    spoken = shipped_file("zh").read_text(encoding="utf-8")
    return found | set(_IN_NAMES) | {letter for letter in spoken if letter >= "\u3000"}


if __name__ == "__main__":
    for source, weight in zip(sys.argv[1:], ("Regular", "Bold"), strict=True):
        out = shipped("assets") / "fonts" / f"NotoSansSC-{weight}.ttf"
        options = "--layout-features=", "--drop-tables+=vhea,vmtx,BASE,STAT", "--name-IDs=*"
        subset.main([source, f"--text={''.join(characters())}", f"--output-file={out}", *options])
