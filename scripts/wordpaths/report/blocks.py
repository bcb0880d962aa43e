"""Figures and tables, ready for a page."""

import base64
import io
import json
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import pandas as pd
from PIL import Image

from wordpaths.plotting.fonts import regular_noto
from wordpaths.text.languages.simplifying import simplified_forms

TEMPLATES = Path(__file__).with_name("templates")
PIXELS_PER_DOT = 0.6  # figures are saved at 300 dots an inch, more than a screen needs
FIRST_CHINESE = "\u2e80"
MAX_ROWS = 1500
LONGEST_CELL = 400


class Picture(NamedTuple):
    """Without `data`, the page only links to the figure."""

    name: str
    caption: str
    link: str
    data: str = ""
    width: int = 0
    height: int = 0


class Grid(NamedTuple):
    caption: str
    link: str
    columns: dict[str, bool]  # whether each is numeric
    rows: list[list[str]]
    rows_left_out: int


def render(template: Path, **values: Any) -> str:
    """All that goes into a template is escaped, unless it is marked as markup."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([template.parent, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    html = with_font(environment.get_template(template.name).render(values))
    return html.replace("<!-- simplified -->", json.dumps(simplified_forms(html)), 1)


def with_font(html: str) -> str:
    """Adds the Chinese glyphs that it uses, since a reader's system may have none."""
    if not (characters := "".join(sorted({c for c in html if c >= FIRST_CHINESE}))):
        return html
    data = base64.b64encode(regular_noto(characters)).decode()
    face = f"@font-face {{ font-family: embedded; src: url(data:font/ttf;base64,{data}); }}"
    return html.replace("<!-- font -->", f"<style>{face}</style>", 1)


def picture(png: Path, name: str, caption: str, folder: str, embed: bool = True) -> Picture:
    """`folder` leads from the page to the figure's PDF."""
    link = f"{folder}/{png.stem}.pdf"
    if not embed:
        return Picture(name, caption, link)
    with Image.open(png) as image, io.BytesIO() as file:
        width, height = (round(PIXELS_PER_DOT * dots) for dots in image.size)
        image.convert("RGB").resize((width, height), reducing_gap=2).save(file, "webp", method=2)
        return Picture(
            name, caption, link, base64.b64encode(file.getvalue()).decode(), width, height
        )


def grid(table: pd.DataFrame, caption: str, link: str) -> Grid:
    """Without the columns that are empty throughout."""
    shown = table.loc[:, (table.notna() & (table != "")).any()].head(MAX_ROWS)
    numeric = {str(name): pd.api.types.is_numeric_dtype(shown[name]) for name in shown}
    columns = [texts_of(shown[name]) for name in shown]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return Grid(caption, link, numeric, rows, len(table) - len(shown))


def texts_of(column: pd.Series) -> list[str]:
    whole = pd.api.types.is_numeric_dtype(column) and (column.dropna() % 1 == 0).all()
    return [text_of(value, whole) for value in column]


def text_of(value: Any, whole: bool) -> str:
    """
    >>> text_of(12500.0, True), text_of(2.71828, False), text_of(0.00012, False)
    ('12,500', '2.718', '0.00012')
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if pd.isna(value):
        return ""
    if not isinstance(value, Real):
        text = str(value)
        return text[:LONGEST_CELL] + "…" * (len(text) > LONGEST_CELL)
    number = float(value)
    return format(number, ",.0f" if whole else ".2g" if 0 < abs(number) < 0.01 else ",.3f")
