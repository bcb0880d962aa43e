"""Sums up where a finished run's time and memory went, from Snakemake's benchmark files."""

import argparse
from pathlib import Path

import pandas as pd


def jobs_of(logs: Path) -> pd.DataFrame:
    return pd.concat(
        pd.read_csv(path, sep="\t").assign(rule=Path(path.relative_to(logs).parts[0]).stem)
        for path in logs.rglob("*.tsv")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    by_rule = jobs_of(parser.parse_args().results / "logs").groupby("rule")
    table = by_rule.agg(
        jobs=("s", "size"), seconds=("s", "sum"), longest=("s", "max"), megabytes=("max_rss", "max")
    )
    table["share"] = table["seconds"] / table["seconds"].sum()
    print(table.sort_values("share", ascending=False).round(2).to_string())


if __name__ == "__main__":
    main()
