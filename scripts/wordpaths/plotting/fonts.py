"""A font that can draw Chinese titles."""

import atexit
import io
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

import uharfbuzz as harfbuzz
from fontTools.ttLib import TTFont
from matplotlib import font_manager

from wordpaths.logs import log

VARIABLE_FONT = Path(sys.base_prefix, "fonts/NotoSansCJKsc-VF.ttf")
FALLBACK = "DejaVu Sans"
SYSTEM_FAMILIES = (
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
    *("PingFang SC", "Hiragino Sans GB", "Arial Unicode MS", "Microsoft YaHei"),
)
REGULAR_WEIGHT, POSTSCRIPT_NAME_ID = 400, 6
ALWAYS = "".join(map(chr, range(0x20, 0x7F))) + "–−×…≤≥→"


@cache
def scratch() -> Path:
    """Lasts as long as the process, and so as long as its figures."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


@cache
def families_for(characters: str) -> list[str]:
    """The font families that draw these characters. Noto comes with the workflow's environment."""
    if VARIABLE_FONT.exists():
        return [register(regular_noto(ALWAYS + characters)), FALLBACK]
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [FALLBACK, *(family for family in SYSTEM_FAMILIES if family in installed)]


def regular_noto(characters: str) -> bytes:
    """A TrueType font of these characters. matplotlib draws the variable font at its thinnest."""
    face = harfbuzz.Face(harfbuzz.Blob.from_file_path(VARIABLE_FONT))
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update(harfbuzz.Set(map(ord, characters)))
    wanted.layout_feature_tag_set.set(harfbuzz.Set([int.from_bytes(b"kern")]))
    wanted.pin_axis_location(face, "wght", REGULAR_WEIGHT)
    font = TTFont(io.BytesIO(harfbuzz.subset(face, wanted).blob.data), recalcTimestamp=False)
    for record in font["name"].names:
        if record.nameID == POSTSCRIPT_NAME_ID:  # by which a PDF editor finds it again
            record.string = str(record).replace("Thin", "Regular")
    font.save(result := io.BytesIO())
    return result.getvalue()


def register(font: bytes) -> str:
    """Under a name of its own, so that neither an installed Noto nor an earlier one is chosen."""
    known = font_manager.fontManager.ttflist
    family = f"wordpaths {len(known)}"
    (path := scratch() / f"{family}.ttf").write_bytes(font)
    known.append(font_manager.FontEntry(fname=str(path), name=family, size="scalable"))
    return family


def drawable(text: str, families: list[str]) -> str:
    """The text, with the code point in place of a character that would be an empty box."""
    fonts = [font_manager.get_font(font_manager.findfont(family)) for family in families]
    missing = {c for c in text if not any(font.get_char_index(ord(c)) for font in fonts)}
    if missing:
        log.warning("The figures' font cannot draw all of %r, so they show its code points.", text)
    return "".join(f"[U+{ord(c):04X}]" if c in missing else c for c in text)
