"""The experiments' section of the report. Every number in it is read from their tables."""

from collections.abc import Iterable, Iterator

import pandas as pd

from wordpaths.io.tables import rows_of
from wordpaths.plotting.captions import counted, left_out_of, naming, on_intervals, sentences
from wordpaths.plotting.style import MODE_NAMES, SAMPLE_NOTE
from wordpaths.report.blocks import grid
from wordpaths.report.sections import Section
from wordpaths.targets.experiments.figures.effects import MARK_NAMES
from wordpaths.targets.experiments.figures.plan import planned_figures
from wordpaths.targets.experiments.figures.tables import ExperimentTables
from wordpaths.targets.experiments.variants import EQUAL_MARKS_PER_WORD, SEEDS
from wordpaths.text.languages.codes import language_name

TABLES = {
    "effects": "Each effect on L in each language, with its interval and its spread over seeds",
    "language_gaps": "Effects in Chinese, minus those in English",
    "density": "L at each density of punctuation",
    "optimum": "The change in L when marks are thinned, added or moved, with its interval",
    "model_summary": "The growth model against the books of each language",
    "model_fits": "The growth model's parameters for each book, and how near it comes",
    "control_matches": "How near the removed words come to the marks in frequency",
    "books": "How much of each book was studied",
}


def experiments_section(tables: ExperimentTables, is_sample: bool) -> Section:
    paragraphs = [f"{SAMPLE_NOTE}: these numbers only show that the workflow runs."] * is_sample
    paragraphs.append(introduction(tables))
    for topic in (placement, word_controls, commas, density, optimum, growth_model):
        paragraphs.append(" ".join(topic(tables)))
    titles = tables.model_fits["title"][tables.model_fits["drawn"]]
    return Section(
        title="Experiments",
        headlines=list(placement(tables)),
        paragraphs=paragraphs,
        tables=[grid(getattr(tables, n), text, f"tables/{n}.tsv") for n, text in TABLES.items()],
        figures=planned_figures(tables),
        users_texts=[*titles, *tables.effects["mark"], *tables.languages],
    )


def amount(row: pd.Series) -> str:
    interval = f" ({row['low']:.3f} to {row['high']:.3f})" if pd.notna(row["low"]) else ""
    return f"{row['value']:.3f}{interval}".replace("-", "−")


def verdict(row: pd.Series, above: str, below: str, neither: str) -> str:
    """By whether the interval leaves out 0."""
    if pd.isna(row["low"]):
        return "one book allows no verdict"
    return above if row["low"] > 0 else below if row["high"] < 0 else neither


def by_language(tables: ExperimentTables, mark: str = "") -> Iterable[tuple[str, pd.DataFrame]]:
    """Each language's name, and its effects at the main size by their names."""
    for language in tables.languages:
        rows = rows_of(tables.main_effects, language=language, mark=mark)
        if len(rows):
            yield language_name(language), rows.set_index("effect", drop=False)


def introduction(tables: ExperimentTables) -> str:
    books = (
        f"{name}: {counted(rows['books']['marks'], 'book')}" for name, rows in by_language(tables)
    )
    marks = rows_of(tables.main_effects, effect="marks")
    return sentences(
        f"Altered texts are compared with their books at equal size, {tables.main_size:,} nodes "
        f"({'; '.join(books)}). Numbers are means over books, and over {len(SEEDS)} seeds where "
        "chance has a part.",
        on_intervals("Ranges in brackets", marks),
        naming("Left out, as too short", left_out_of(marks)),
    )


def placement(tables: ExperimentTables) -> Iterator[str]:
    for name, rows in by_language(tables):
        real, moved, gain, shuffled = (
            rows.loc[effect].squeeze()
            for effect in ("marks", "moved_marks", "placement", "marks_in_shuffled")
        )
        conclusion = verdict(
            gain,
            "the real places shorten paths more than random ones",
            "random places shorten paths more than the real ones",
            "real and random places cannot be told apart",
        )
        yield (
            f"{name}: the marks shorten L by {amount(real)}, and by {amount(moved)} when moved to "
            f"random places. The difference is {amount(gain)}: {conclusion}. Between shuffled "
            f"words they shorten it by {amount(shuffled)}."
        )


def word_controls(tables: ExperimentTables) -> Iterator[str]:
    for language in tables.languages:
        effects = rows_of(tables.main_effects, language=language).set_index(["effect", "mark"])
        value = {key: amount(row) for key, row in effects.iterrows()}
        matches = rows_of(tables.control_matches, language=language)
        match = {(row["variant"], row["mark"]): row for _, row in matches.iterrows()}
        if not match:
            continue
        yield (
            f"{language_name(language)}: removing the word nearest in frequency to each mark, a "
            f"median {match['without_matched', '']['token_ratio']:.0%} as many tokens, raises L by "
            f"{value['matched_words', '']}. Matching the marks' tokens takes a median of "
            f"{match['without_commonest', '']['words']:g} of the commonest words, and removing "
            f"those raises it by {value['commonest_words', '']}."
        )
        for mark in ",.":
            name, key = MARK_NAMES[mark], ("mark_beyond_twin", mark)
            if key in value:
                yield (
                    f"In the {counted(effects['books'].to_dict()[key], 'book')} with a word about "
                    f"as frequent as the {name}, the {name}'s effect minus that word's is "
                    f"{value[key]}."
                )
            elif ("mark_removed", mark) in value:
                yield f"No book has a word about as frequent as the {name}."
    if len(tables.control_matches):
        yield "Only a word as frequent as the mark tells its frequency from its other qualities."


def commas(tables: ExperimentTables) -> Iterator[str]:
    for name, rows in by_language(tables, ","):
        alone, removed = (rows.loc[effect].squeeze() for effect in ("mark_alone", "mark_removed"))
        yield (
            f"{name}: the comma as the only mark shortens L by {amount(alone)}, and removing only "
            f"the comma raises it by {amount(removed)}."
        )
        if pd.notna(alone["share"]):
            yield f"That is {alone['share']:.0%} and {removed['share']:.0%} of all marks' effect."


def density(tables: ExperimentTables) -> Iterator[str]:
    for language in tables.languages:
        rows = rows_of(tables.main_density, language=language).set_index("factor")
        aspl, most = rows["aspl"], rows.index.max()
        trend = (
            "falls at every step" if (aspl.diff().iloc[1:] < 0).all() else "does not always fall"
        )
        yield (
            f"{language_name(language)}: as marks are added, L {trend}. It is {aspl[0]:.2f} with "
            f"none, {aspl[1]:.2f} at the natural {100 * rows['marks_a_word'][1]:.1f} marks per 100 "
            f"words, and {aspl[most]:.2f} at {most:g} times that."
        )
    gaps = tables.language_gaps[tables.language_gaps["nodes"] == tables.main_size]
    gap = {row["effect"]: amount(row) for _, row in gaps.iterrows()}
    if "equal_density" in gap:
        yield (
            f"The marks' effect in Chinese minus that in English is {gap['marks']} as written, and "
            f"{gap['equal_density']} when every book has {100 * EQUAL_MARKS_PER_WORD:g} marks per "
            "100 words."
        )


def optimum(tables: ExperimentTables) -> Iterator[str]:
    for language in tables.languages:
        own = rows_of(
            tables.optimum[tables.optimum["nodes"] == tables.main_size], language=language
        )
        rows = {(row["variant"], row["factor"]): row for _, row in own.iterrows()}
        half, double = rows["density", 0.5], rows["density", 2]
        conclusion = verdict(
            double,
            "the books have no lack of marks",
            "the books are at no optimum of density",
            "more marks do not clearly shorten paths",
        )
        yield (
            f"{language_name(language)}: half the marks change L by {amount(half)}, and twice as "
            f"many by {amount(double)}, which shortens paths in {double['shorter_in']} of "
            f"{counted(double['books'], 'book')}: {conclusion}. The same marks change it by "
            f"{amount(rows['moved_marks', 1])} in random places, and by "
            f"{amount(rows['even_marks', 1])} when evenly spaced."
        )


def growth_model(tables: ExperimentTables) -> Iterator[str]:
    yield "The growth model was calibrated to each book, and compared at its largest measured size."
    for language in tables.languages:
        for mode, mode_name in MODE_NAMES.items():
            row = rows_of(tables.model_summary, language=language, mode=mode).iloc[0]
            yield (
                f"{language_name(language)} {mode_name}: its L is above the book's in "
                f"{row['above_book']} of {counted(row['books'], 'book')}, with a median difference "
                f"of {row['excess']:.2f}; its largest hub has a median {row['hub_ratio']:.0%} of "
                f"the degree of the book's; and linear attachment fits best in {row['linear']}."
            ).replace("-", "−")
