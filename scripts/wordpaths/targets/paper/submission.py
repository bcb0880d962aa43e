"""What goes to a journal: the headline tables in LaTeX and Excel, and a paragraph on the method."""

import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter

from wordpaths.io.tables import Tables
from wordpaths.plotting.captions import counted, sentences
from wordpaths.report.blocks import Grid
from wordpaths.study.authors import authors_of
from wordpaths.study.books import whole_of
from wordpaths.text.languages.codes import language_name

HEADLINE_TABLES = (
    *("questions", "findings", "parts", "books", "intervals", "comparisons", "fits"),
    *("translations", "extrapolation"),
)
BIBLIOGRAPHY = Path(__file__).with_name("templates") / "references.bib"
_COMMANDS = {"\\": "textbackslash", "^": "textasciicircum", "~": "textasciitilde"}
_COMMANDS |= {"<": "textless", ">": "textgreater", "|": "textbar"}
_SYMBOLS = {"α": r"\alpha", "γ": r"\gamma", "Σ": r"\Sigma", "√": r"\surd", "−": "-", "²": "^2"}
_SYMBOLS |= {"·": r"\cdot"}


def latex_of(text: str) -> str:
    r"""
    >>> print(latex_of(r"50% \input{x} of a_b"))
    50\% \textbackslash{}input\{x\} of a\_b
    """

    def escaped(found: re.Match[str]) -> str:
        if (sign := found[0]) in _SYMBOLS:
            return f"${_SYMBOLS[sign]}$"
        return f"\\{_COMMANDS[sign]}{{}}" if sign in _COMMANDS else f"\\{sign}"

    return re.sub(f"[&%$#_{{}}{re.escape(''.join(_COMMANDS | _SYMBOLS))}]", escaped, text)


def latex_tables(grids: Mapping[str, Grid]) -> str:
    """As the report shows them, but for their notes."""
    lines = ["% Needs booktabs and longtable, and XeLaTeX or LuaLaTeX for most scripts."]
    for name, grid in grids.items():
        kept = [index for index, column in enumerate(grid.columns) if not _is_remark(column)]
        numeric = list(grid.columns.values())

        # In braces, or a cell that starts with [ or * would be an argument of the row's end.
        def line(cells: list[str], kept: list[int] = kept) -> str:
            return " & ".join(f"{{{latex_of(cells[index])}}}" for index in kept) + r" \\"

        lines += [
            rf"\begin{{longtable}}{{{''.join('lr'[numeric[index]] for index in kept)}}}",
            rf"\caption{{{latex_of(grid.caption)}}}\label{{tab:{name}}} \\",
            rf"\toprule {line(list(grid.columns))} \midrule \endfirsthead",
            rf"\toprule {line(list(grid.columns))} \midrule \endhead \bottomrule \endfoot",
            *map(line, grid.rows),
            r"\end{longtable}",
            "",
        ] * bool(grid.rows)
    return "\n".join(lines) + "\n"


def _is_remark(column: str) -> bool:
    return "note" in column or "left_out" in column


def write_workbook(tables: Tables, path: Path | str) -> None:
    """A sheet for each whole table. Text is never taken for a formula, a link or a number."""
    options = {"strings_to_formulas": False, "strings_to_urls": False, "nan_inf_to_errors": True}
    with xlsxwriter.Workbook(str(path), options) as workbook:
        workbook.set_properties(
            {"created": datetime(2000, 1, 1)}
        )  # so equal tables are equal files
        bold = workbook.add_format({"bold": True})
        for name, table in tables.items():
            sheet = workbook.add_worksheet(name)
            # write() would still take {=…} for a formula.
            sheet.add_write_handler(str, lambda on, *cell: on.write_string(*cell))
            sheet.write_row(0, 0, list(table), bold)
            for number, row in enumerate(table.astype(object).itertuples(index=False), 1):
                sheet.write_row(
                    number, 0, [None if pd.isna(cell) or cell == "" else cell for cell in row]
                )
            sheet.freeze_panes(1, 1)
            sheet.autofit(300)


def methods(tables: Tables, settings: Mapping[str, Any], versions: Mapping[str, str]) -> str:
    """In plain text, with `[@key]` for each citation."""
    books = tables["books"].drop_duplicates("book")
    languages = sorted(set(books["language"]))
    named = len(set(authors_of(books).values()) - {""})
    wholes, reached = set(map(whole_of, books["book"])), tables["measures"]["effect"].count()
    as_parts = f", split into {len(books)} texts," * (len(books) > len(wholes))
    by_whom = f" by {counted(named, 'named author')}" * bool(named)
    *others, last = sorted(map(language_name, languages))
    in_languages = " and ".join(filter(None, [", ".join(others), last]))
    answered = tables["questions"].dropna(subset="estimate")["question"].unique()
    marks = " ".join(mark for mark in settings["marks"] if mark != "¶")
    jieba = f"jieba {versions['jieba']}"
    jieba += f" (through its port rjieba {versions['rjieba']})" * (not settings["user_dictionary"])
    segmenter = {
        "jieba": jieba,
        "jieba-no-hmm": f"{jieba} without its hidden Markov model",
        "characters": "taking each character as a word",
        "spaces": "the spaces that it came with",
    }[settings["segmenter"]]
    has_dictionaries = settings["segmenter"].startswith("jieba")
    return sentences(
        f"We analysed {counted(len(wholes), 'book')}{by_whom}{as_parts} "
        f"in {in_languages} with wordpaths {versions['wordpaths']} "
        "[@wordpaths], following Dec et al. [@dec2025].",
        "Title pages, contents, notices, running heads and notes were removed."
        * settings["body_only"],
        f"Text that matched {counted(len(settings['drop_patterns']), 'regular expression')} was "
        "removed." * bool(settings["drop_patterns"]),
        (
            "Chinese was "
            + f"converted to simplified script with OpenCC {versions['opencc']} and "
            * settings["simplify"]
            + f"segmented by {segmenter}"
            + ", with a dictionary of our own"
            * bool(settings["user_dictionary"] and has_dictionaries)
            + "."
        )
        * ("zh" in languages),
        "Japanese was segmented into short units with Sudachi."
        * ("ja" in languages and has_dictionaries),
        "Each text became an undirected, unweighted network in which consecutive tokens are "
        "linked, once with words alone, in lower case, and once with these marks as nodes too: "
        f"{marks}"
        + " and the end of a paragraph that has no closing mark" * ("¶" in settings["marks"])
        + ".",
        f"Networks were grown from a starting point every {settings['stride']:,} tokens (ten times "
        "as far apart above 10,000 nodes), reading the text as a cycle, and their average shortest "
        "path length L was computed exactly and averaged over the starting points.",
        f"At each size we used evenly spaced ones only until the mean was within "
        f"{settings['precision']} of that of all, by three estimated standard errors."
        * bool(settings["precision"]),
        f"graph-tool {versions['graph-tool']} [@peixoto2014] confirmed the distances in "
        f"{int(tables['checks']['networks'].sum()):,} of the networks.",
        f"Texts were compared at {tables['measures']['nodes'].iloc[0]:,} nodes, which {reached} of "
        f"the {len(books)} reach.",
        "Intervals and tests are cluster-robust (CR2, with Bell and McCaffrey's degrees of "
        "freedom) [@imbens2016], with authors as clusters where they were known and otherwise "
        "books.",
        f"We fitted {'; '.join(answered)} by least squares, and "
        "adjusted "
        "the p-values over all terms by Holm's method." * bool(len(answered)),
    )


def methods_in_latex(paragraph: str) -> str:
    return re.sub(r"\[@([\w,]+)\]", r"\\cite{\1}", latex_of(paragraph)) + "\n"


def references(version: str) -> str:
    return BIBLIOGRAPHY.read_text("utf-8").replace("VERSION", version)
