import numpy as np
import pandas as pd
import pytest
from MFDFA import MFDFA, fgn
from scipy import stats

from wordpaths.io.tables import rows_of
from wordpaths.stats.fluctuations import MOMENTS, hurst_and_width, log_fluctuations, scales_for
from wordpaths.stats.weibull import Weibull, fit_logarithms, fit_weibull
from wordpaths.targets.paper.rhythm import laws_of, rhythm_tables
from wordpaths.targets.paper.rhythm_tables import explanations_table
from wordpaths.text.reading import read_book, read_string
from wordpaths.text.settings import ReadingSettings

LAW = Weibull(0.09, 1.35)


def weibull_series(length, hurst, seed):
    """With the memory of fractional Gaussian noise."""
    np.random.seed(seed)  # noqa: NPY002 - the library draws from this
    noise = fgn(length, hurst) * length**hurst
    return np.ceil((stats.norm.logsf(noise) / np.log1p(-LAW.p)) ** (1 / LAW.beta)).astype(int)


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Mr. Smith came (so late), and--no! “Well…” said he.", "en", "3 2 1 1. 1. 2."),
        ("The title\n\n— Yes, I will — he said. No end", "en", "1 2 2."),
        ("他 唱 ：\n\n皇涛 澜汗\n\n灵海 黝冥\n\n唱 完 了 。", "zh", "2 3."),
        ("他 读 《 红楼梦 》 和 诗 、 词 。", "zh", "5 1."),
    ],
)
@pytest.mark.parametrize("marks", [[","], [".", "quotes", "¶"]])
def test_intervals_have_their_own_marks(text, language, expected, marks):
    settings = ReadingSettings(marks, False, language=language, segmenter="spaces")
    intervals = read_string(text, settings).intervals
    assert " ".join(f"{words}{'.' * ends}" for words, ends in intervals) == expected


def test_the_fit_is_scipys_on_censored_counts():
    """A count of k says that a continuous Weibull variable lay between k - 1 and k."""
    series = weibull_series(2000, 0.5, 0)
    censored = stats.CensoredData.interval_censored(series - 1, series)
    beta, _, scale = stats.weibull_min.fit(censored, 1.0, floc=0, scale=5)
    law = Weibull.from_logarithms(fit_logarithms(series))
    assert law == pytest.approx((-np.expm1(-(scale**-beta)), beta), rel=1e-3)


def test_a_geometric_law_has_a_flat_hazard():
    tables = laws_of(np.random.default_rng(0).geometric(0.2, 50_000))
    law, hazards = tables["weibull"].iloc[0], tables["hazards"].head(8)
    assert law["beta_low"] < 1 < law["beta_high"]
    assert law["ks_distance"] < 0.005
    assert hazards[["hazard", "fitted"]].to_numpy() == pytest.approx(0.2, abs=0.01)
    assert laws_of(np.tile([1, 2, 30, 31], 100))["weibull"]["ks_distance"].item() > 0.2


@pytest.mark.parametrize("hurst", [0.5, 0.7])
def test_intervals_cover_and_a_planted_memory_is_found(hurst):
    covered, exponents = [], []
    for seed in range(60):
        series = weibull_series(4096, hurst, seed)
        exponents.append(hurst_and_width(series)[0])
        _, low, high = fit_weibull(series, exponents[-1])
        covered.append((np.array(low) < LAW) & (np.array(high) > LAW))
    assert np.mean(covered, axis=0).min() >= 0.9
    assert np.mean(exponents) == pytest.approx(hurst, abs=0.03)


def test_fluctuations_are_mfdfas():
    series, moments = weibull_series(3001, 0.7, 1), MOMENTS != 0
    _, expected = MFDFA(series.astype(float), scales_for(len(series)), 2, MOMENTS[moments])
    assert log_fluctuations(series)[:, moments] == pytest.approx(np.log(expected))


def test_a_cascade_has_its_known_width_and_its_shuffles_less():
    """The binomial cascade of Kantelhardt et al. (2002), where α(q) has a closed form.

    The method overestimates the width of so short a one.
    """
    ones = np.bitwise_count(np.arange(2**14)).astype(int)
    row = laws_of(np.ceil(40 * 1.5**ones).astype(int))["fluctuations"].iloc[0]
    assert row["width"] == pytest.approx(np.log2(1.5) * np.tanh(3.5 * np.log(1.5) / 2), rel=0.2)
    assert row["width_shuffled"] < row["width"] - 3 * row["width_shuffled_sd"]
    assert row["hurst_shuffled"] == pytest.approx(0.5, abs=0.03)


def test_a_run_of_equal_counts_does_not_decide_the_width():
    series = weibull_series(8000, 0.5, 2)
    width = hurst_and_width(series)[1]
    series[4000:4010] = 5
    assert hurst_and_width(series)[1] == pytest.approx(width, abs=0.03)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("words", [[], [4], [5] * 900, [5, 7] * 450])
def test_a_text_without_a_law_says_so(words):
    tables = rhythm_tables(pd.DataFrame({"words": words, "ends_sentence": True}))
    assert tables["weibull"]["p"].isna().all()
    assert tables["weibull"]["note"].str.contains("too few or too alike").all()


@pytest.mark.parametrize("slope", [2, 0.2])
def test_what_density_explains_is_found_and_covered(slope):
    covered = []
    for seed in range(40):
        random, authors = np.random.default_rng(seed), np.arange(40) // 2
        density, beta, noise = random.normal(size=(3, 20))[:, authors]
        books = pd.DataFrame(
            {"book": [f"b{n}" for n in range(40)], "author": [f"a{n}" for n in authors]}
            | {"language": "en", "translation_of": "", "translator": "", "nodes": 1000}
            | {"marks_per_word": 2**density, "weibull_beta": beta, "sttr": random.random(40)}
            | {"effect": slope * density + noise}
        )
        table = explanations_table(books)
        row, other = (rows_of(table, model=name).iloc[0] for name in ("density", "regularity"))
        covered.append(
            [
                row["low"] < slope < row["high"],
                row["r2_low"] < slope**2 / (1 + slope**2) < row["r2_high"],
                other["r2_low"] == 0,
            ]
        )
    assert np.mean(covered, axis=0).min() >= 0.85


@pytest.mark.parametrize(
    ("book", "p", "beta"), [("alice", 0.09, 1.38), ("david-copperfield", 0.09, 1.34)]
)
def test_the_published_values(corpus, book, p, beta):
    """Of Appendix C in Stanisz, Drożdż and Kwapień (arXiv:2212.11182)."""
    reading = read_book(next(corpus.glob(f"study/**/{book}.txt")), ReadingSettings())
    law = Weibull.from_logarithms(fit_logarithms(np.array(reading.intervals)[:, 0]))
    assert (law.p, law.beta) == (pytest.approx(p, abs=0.015), pytest.approx(beta, abs=0.05))
