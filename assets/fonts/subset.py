#!/usr/bin/env python3
"""Remakes the font subsets beside this script. Needs Debian's python3-fonttools, fonts-inter and fonts-noto-cjk.

Run it again when a translation gains a character: a test fails until then.
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SYSTEM = Path("/usr/share/fonts/opentype")
SIMPLIFIED_CHINESE_FACE = 2


def spans(*pairs):
    return {code for first, last in pairs for code in range(first, last + 1)}


def gb2312_level_1():
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    return {ord(character) for pair in pairs for character in pair.decode("gb2312", "ignore")}


def big5_common():
    """Big5's frequent characters, and the sign for a wedding."""
    pairs = (code.to_bytes(2, "big") for code in range(0xA440, 0xC67F))
    return {ord(character) for pair in pairs for character in pair.decode("big5", "ignore") if ord(character) > 0xFF} | {ord("囍")}


def interface_characters():
    return {ord(character) for path in HERE.parent.glob("translations/*.po") for character in path.read_text()}


def cut(font, characters, name):
    options = subset.Options(layout_features=[], notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(HERE / name)


# Latin, Greek, Cyrillic, punctuation, superscripts, arrows and mathematics.
WESTERN = spans((0x20, 0x17F), (0x391, 0x3C9), (0x400, 0x45F), (0x2010, 0x209F), (0x20AC, 0x20AC),
                (0x2190, 0x21FF), (0x2200, 0x2265), (0x25A0, 0x25CF), (0x2713, 0x2717), (0xFFFD, 0xFFFD))
for weight in ("Regular", "SemiBold"):
    cut(TTFont(SYSTEM / f"inter/Inter-{weight}.otf", recalcTimestamp=False), WESTERN, f"Inter-{weight}.otf")

CHINESE = gb2312_level_1() | big5_common() | spans((0x3000, 0x301F), (0xFF01, 0xFF5E)) | (interface_characters() - WESTERN)
cut(TTFont(SYSTEM / "noto/NotoSansCJK-Regular.ttc", fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False),
    CHINESE, "NotoSansCJKsc-Regular.otf")
