"""The paper's Figures 7 to 12: originals and their translations."""

from itertools import cycle, islice

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordpaths.io.tables import rows_of
from wordpaths.plotting.style import (
    COLOURS,
    MODE_LINES,
    MODE_NAMES,
    curve_panels,
    label,
    leave_room_for_legends,
    set_title,
)
from wordpaths.targets.paper.figures.groups import WHOLE_BOOK, draw_fit
from wordpaths.targets.paper.figures.tables import PaperTables
from wordpaths.text.languages.codes import language_name


def translation_figure(tables: PaperTables, original: str) -> Figure:
    """The original in the top row and a translation in each row below, with their fits."""
    fits = tables.fits_beside(original)
    books = fits["name"].unique()
    figure, panels = curve_panels(len(books))
    for row, book in zip(panels, books, strict=True):
        language = language_name(tables.details.loc[book, "language"])
        role = "original" if book == original else "translation"
        for axes, mode in zip(row, MODE_NAMES, strict=True):
            set_title(axes, f"{label(tables.title(book))}\n{language} {role}, {MODE_NAMES[mode]}")
            curve = tables.curve(book, mode)
            axes.plot(curve["nodes"], curve["aspl"], "--", color="black", label="book", zorder=5)
            line = rows_of(tables.fitted_translations, original=original, book=book, mode=mode)
            fit = rows_of(fits, name=book, mode=mode).iloc[0]
            draw_fit(axes, fit, line, WHOLE_BOOK)
    leave_room_for_legends(figure)
    return figure


def matrix_figure(tables: PaperTables) -> Figure:
    """A row for each direction of translation: the originals, then the translations."""
    pairs = tables.translations.drop_duplicates(["original", "translation"])
    directions = list(pairs.groupby(["language_original", "language_translation"]))[::-1]
    figure, panels = curve_panels(len(directions), extra_inches=0.25)
    for (left, right), ((source, target), some) in zip(panels, directions, strict=True):
        set_title(left, f"{language_name(source)} originals")
        set_title(right, f"{language_name(target)} translations")
        # An original has the colour of its first translation.
        coloured = some.assign(colour=list(islice(cycle(COLOURS), len(some))))
        for axes, side in ((left, "original"), (right, "translation")):
            books = coloured.drop_duplicates(side)
            for book, colour in zip(books[side], books["colour"], strict=True):
                for mode, style in MODE_LINES.items():
                    curve = tables.curve(book, mode)
                    axes.plot(curve["nodes"], curve["aspl"], style, color=colour)
            names = [label(tables.title(book), 30) for book in books[side]]
            axes.legend(axes.lines[:: len(MODE_LINES)], names, loc="upper right")
    keys = [Line2D([], [], color="black", ls=style) for style in MODE_LINES.values()]
    figure.legend(keys, MODE_NAMES.values(), loc="outside lower center", ncols=2)
    leave_room_for_legends(figure)
    return figure
