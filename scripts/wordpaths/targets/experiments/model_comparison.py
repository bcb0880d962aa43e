"""The calibrated growth model beside its book, as tables."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from wordpaths.io.tables import FITTED_DECIMALS, Tables, stack_each, stacked
from wordpaths.network.altering import Numbers, Text
from wordpaths.paths.growth import Growth, grow
from wordpaths.stats.laws import fit_power_law, log_spaced
from wordpaths.targets.experiments.calibration import calibrate, model_growths
from wordpaths.targets.experiments.measuring import OFFSETS_PER_LARGE_NETWORK, Plan, curve_of

VARIANT_OF_MODE = {"tokens": "book", "words": "words"}
WALKS = 20
# Small networks vary most and cost least, so more of them are measured.
NOISY_NODES = 316
SMALL_NETWORKS = 300
FITTED_NETWORKS = 3  # a fit takes longer than all of a network's paths


def compare_model(book: Text, variants: pd.DataFrame, plan: Plan) -> Tables:
    """For both modes, given the table of the book's measured variants. A `source` is
    `book` or `model`.
    """
    modes = {
        mode: compare_mode(text, variants[variants["variant"] == variant], plan)
        for (mode, variant), text in zip(VARIANT_OF_MODE.items(), (book, book.words()), strict=True)
    }
    return stack_each(modes, "mode")


def compare_mode(text: Text, curve: pd.DataFrame, plan: Plan) -> Tables:
    walk, sizes = text.walk(), curve["nodes"].tolist()
    small = [size for size in sizes if size <= NOISY_NODES]
    starts = np.unique(np.arange(SMALL_NETWORKS) * len(walk.nodes) // SMALL_NETWORKS)
    curve = refined(curve, (grow(walk, start, small) for start in starts.tolist()), plan.engine)
    model = calibrate(text, curve, plan.engine)
    # New seeds, or the luck that chose the parameters would flatter them.
    walks = list(model_growths(model, sizes, WALKS, "comparison", text))
    short_walks = model_growths(model, small, SMALL_NETWORKS, "comparison", text)
    model_curve = refined(curve_of(walks, plan.engine), short_walks, plan.engine)
    curves = {"book": curve, "model": model_curve}
    offsets = text.offsets_at(plan.places[::OFFSETS_PER_LARGE_NETWORK])
    passages = [grow(walk, offset, sizes[-1:]) for offset in offsets.tolist()]
    degrees = {"book": degrees_of(passages), "model": degrees_of(walks)}

    errors = model_curve["aspl"] - curve["aspl"].to_numpy()
    row = model._asdict() | {"nodes": sizes[-1], "xi": model.xi(sizes[-1])}
    row["rms_error"] = np.sqrt(np.mean(errors[model_curve["nodes"] >= min(10, sizes[-1])] ** 2))
    for source, one in curves.items():
        row[f"{source}_aspl_max"] = one["aspl"].max()
        row[f"{source}_aspl"] = one["aspl"].iloc[-1]
        row[f"{source}_edges"] = one["edges"].iloc[-1]
        row[f"{source}_largest_degree"] = degrees[source].max(axis=1).mean()
        row[f"{source}_degree_exponent"] = mean_exponent(degrees[source])
    distributions = {source: distribution(some) for source, some in degrees.items()}
    fits = pd.DataFrame([row]).round(FITTED_DECIMALS)
    return {
        "model_fits": fits,
        "model_curves": stacked(curves, "source"),
        "model_degrees": stacked(distributions, "source"),
    }


def refined(curve: pd.DataFrame, growths: Iterable[Growth], engine: str) -> pd.DataFrame:
    """The curve, with these networks' mean at their sizes."""
    start = curve_of(growths, engine)
    return pd.concat([start, curve[start.columns].iloc[len(start) :]], ignore_index=True)


def degrees_of(growths: list[Growth]) -> Numbers:
    """A row for the largest network of each."""
    return np.array([np.bincount(growth.edges.ravel()) for growth in growths])


def mean_exponent(degrees: Numbers) -> float:
    spread_out = degrees[np.unique(np.arange(FITTED_NETWORKS) * len(degrees) // FITTED_NETWORKS)]
    laws = map(fit_power_law, spread_out)
    return float(np.mean([law.exponent if law else np.nan for law in laws]))


def distribution(degrees: Numbers) -> pd.DataFrame:
    """The share of nodes with at least each degree: its mean and range over the networks."""
    largest = int(degrees.max())
    steps = np.union1d(log_spaced(1, largest), np.arange(1, min(10, largest) + 1))
    shares = np.array([(degrees >= step).mean(axis=1) for step in steps])
    columns = {"share": shares.mean(axis=1), "low": shares.min(axis=1), "high": shares.max(axis=1)}
    return pd.DataFrame({"degree": steps} | columns)
