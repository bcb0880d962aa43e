"""Times the growth model's walk, and one book's experiments, on one core."""

import numpy as np

from books import book_parser, seconds, tokens_of
from wordpaths.paths.measuring import load_engine
from wordpaths.targets.experiments.growth_model import GrowthModel, simulate
from wordpaths.targets.experiments.measuring import Plan, measure_variants, studied_text
from wordpaths.targets.experiments.model_comparison import compare_model

STEPS = 1_000_000
STRIDE = 2000
ENGINE = "bitset"
ATTACHMENTS = {"linear": (0.0, 0.0), "sublinear": (1.0, 0.1), "negative at first": (4.0, 0.25)}


def walk(c1: float, eta: float) -> None:
    simulate(GrowthModel(2.0, 0.7, c1, eta), np.random.default_rng(0), length=STEPS)


def main() -> None:
    parser = book_parser(__doc__)
    parser.add_argument("--named", action="store_true", help="as if in experiment_books")
    arguments = parser.parse_args()
    for name, attachment in ATTACHMENTS.items():
        print(f"{STEPS:,} steps, {name}: {seconds(walk, *attachment):.2f} s")

    load_engine(ENGINE)
    book = studied_text(tokens_of(arguments), arguments.named)
    plan = Plan.for_book(book, STRIDE, arguments.named, ENGINE)
    measured = []
    took = seconds(lambda: measured.append(measure_variants(book, plan)))
    print(f"altered texts: {took:.1f} s")
    print(f"growth model: {seconds(compare_model, book, measured[0], plan):.1f} s")


if __name__ == "__main__":
    main()
