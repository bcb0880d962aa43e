"""A finished study's tables, and the statistics behind them."""

from pathlib import Path

import pandas as pd

from wordpaths.api.networks import Network
from wordpaths.errors import InputError
from wordpaths.io.tables import read_table
from wordpaths.stats.formulas import parse_question
from wordpaths.stats.measures import at_size, read_measures
from wordpaths.stats.questions import questions_table
from wordpaths.study.table import read_study
from wordpaths.targets.paper import TEXT_COLUMNS
from wordpaths.targets.paper.analysis import groups_table
from wordpaths.targets.paper.comparisons import comparison_tables
from wordpaths.targets.paper.laws import laws_of


class Study:
    """Has each file of `tables/` as a DataFrame of its name: `study.books`, `study["curves"]`."""

    def __init__(self, results: Path) -> None:
        self.results = results
        self.tables = sorted(path.stem for path in results.glob("tables/*.tsv"))

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self.tables:
            raise KeyError(f"There is no table {name!r}. There are: {', '.join(self.tables)}.")
        path = self.results / f"tables/{name}.tsv"
        if name == "measures":
            return read_measures(path)
        has_sheet = name in ("books", "study") and "study" in self.tables
        own = (
            read_study(self.results / "tables/study.tsv", with_own_columns=True)
            if has_sheet
            else ()
        )
        return read_table(path, {*TEXT_COLUMNS, *own})

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in vars(self).get("tables", ()):
            raise AttributeError(f"The study has no table {name!r}.")
        return self[name]

    def __dir__(self) -> list[str]:
        return [*self.tables, "ask", "results", "tables"]

    def __repr__(self) -> str:
        return f"<Study in {self.results}, with the tables {', '.join(self.tables)}>"

    def ask(self, *formulas: str, nodes: int | None = None) -> pd.DataFrame:
        """Answers questions as the setting `questions` does.

        Parameters
        ----------
        *formulas
            Such as `aspl ~ year + gender`. The p-values are adjusted over them all.
        nodes
            One of the curves' sizes, in place of the study's equal size.

        Returns
        -------
        DataFrame
            The rows that questions.tsv would have.
        """
        if "measures" not in self.tables:
            raise InputError("These results are of an earlier release. Run the study again.")
        measures = self["measures"]
        if nodes is not None:
            there = at_size(self["curves"], nodes).reindex(measures["book"])
            if there["aspl"].count() < 2:
                raise ValueError(f"{nodes} is not among the curves' sizes, such as 100 or 1000.")
            measures = measures.assign(nodes=nodes, **there.set_axis(measures.index))
        return questions_table([parse_question(text, measures) for text in formulas], measures)


def open_study(path: Path | str = ".") -> Study:
    """Opens the results of a run.

    Parameters
    ----------
    path
        The study's folder, or its folder of results.

    Returns
    -------
    Study
        Its tables as DataFrames, and `ask` to answer a formula.

    Raises
    ------
    InputError
        If there are no results.

    Examples
    --------
    >>> study = open_study("mine")  # doctest: +SKIP
    >>> study.ask("aspl ~ year + gender")[["term", "estimate", "low", "high"]]  # doctest: +SKIP
    """
    folder = Path(path).expanduser()
    for results in (folder, folder / "results"):
        if (results / "tables/books.tsv").is_file():
            return Study(results)
    raise InputError(
        f"{folder} has no results. Run the study first, or name its folder of results."
    )


def group_means(books: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """The mean L(N) of each group, over the books that reach its end.

    Parameters
    ----------
    books, curves
        A study's tables. Drop rows of `books`, or change its `group`, to group otherwise.

    Returns
    -------
    DataFrame
        The rows that groups.tsv would have.

    Examples
    --------
    >>> group_means(study.books.assign(group="all"), study.curves)  # doctest: +SKIP
    """
    return groups_table(books, curves)


def compare(books: pd.DataFrame, curves: pd.DataFrame) -> pd.DataFrame:
    """Tests every two groups, and every two languages, at equal size.

    Parameters
    ----------
    books, curves
        As for `group_means`.

    Returns
    -------
    DataFrame
        The rows that comparisons.tsv would have, with authors as the independent units.

    Examples
    --------
    >>> compare(study.books.assign(group=study.books["genre"]), study.curves)  # doctest: +SKIP
    """
    return comparison_tables(books, curves)[1]


def laws(network: Network) -> pd.Series:
    """Fits the degrees' power law, and Zipf's and Heaps' laws.

    Parameters
    ----------
    network
        From `build_network`.

    Returns
    -------
    Series
        The row that laws.tsv would have.

    Examples
    --------
    >>> import numpy as np, wordpaths
    >>> words = np.random.default_rng(0).zipf(1.3, 50_000).astype(str).tolist()
    >>> round(float(laws(wordpaths.build_network(words))["zipf_alpha"]), 1)
    1.3
    """
    return laws_of(network.walk)["fits"].iloc[0].rename(None)
