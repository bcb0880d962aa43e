"""Before any job runs, moves to `kept/` what it could replace and a user may want."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordpaths.io.records import replace_record
from wordpaths.locations import workflow_root
from wordpaths.logs import log
from wordpaths.pipeline.checksums import Checksums
from wordpaths.pipeline.receipts import (
    KEPT,
    PROVENANCE,
    all_receipts,
    remove_empty_folders,
    set_aside,
)

FORMAT, FORMAT_FILE = 2, f"{PROVENANCE}/format.json"

# Format 1 has no receipts, so its files are known by their names alone.
FORMAT_1 = {
    "": r"README\.txt|report\.html",
    "tables": r"(inputs|books|curves|groups|fits|fitted_curves|translations|punctuation(_ratios)?"
    r"|intervals|comparisons|checks|claims|laws|hubs)\.tsv",
    "tokens": r"{book}\.txt",
    "paragraphs": r"{book}\.tsv\.gz",
    "checks": r"{book}\.tsv",
    "networks": r"{book}/({mode}\.(gt|edges\.tsv|walk\.npz)|layouts\.json)",
    "parts": r"{book}/\d+-of-\d+\.npz",
    "offsets": r"{book}/{mode}\.(tsv\.gz|book\.json)",
    "curves": r"{book}/{mode}\.tsv",
    "laws": r"{book}/(fits|hubs|points)\.tsv",
    "figures": r"(books|networks)/{book}\.{image}|curves/(group-.+-[a-z]+_*|group-means|equal-size"
    r"|punctuation-effect|translation-matrix|translations-of-{book})\.{image}",
    "experiments": r"{target}|(books/{book}|tables)/(variants|controls|books|(book_)?effects"
    r"|density|model_(fits|curves|degrees|summary)|language_gaps|mean_curves|control_matches)\.tsv"
    r"|figures/(null-(curves|effects)|single-marks|density|model-(agreement|of-{book}))\.{image}",
    "structure": r"{target}|({book}|all\+books)/(prepared\.json|{mode}(\.directed)?\.graphml"
    r"|(nodes|edges|keywords|kernel|small_world|degree_laws|degrees|clustering|triads|mixing|books"
    r"|passages|passage_links|mesoscopic|triad_correlations|punctuation_(effects|summary)"
    r"|translation_effects)\.tsv|figures/(degrees|mesoscopic|small-world|mixing|punctuation"
    r"|translation|triad-(profiles|correlations))\.{image})",
    "authorship": r"{target}|excerpts\.tsv\.gz|(books|leave_one_out|accuracy|marks|confusion"
    r"|outsiders|rejections|answers|rankings|rolling|distances|tree|map)\.tsv|figures/(rolling-{book}"
    r"|(accuracy|distances|tree|map)-(en|zh)|confusion-(en|zh)-\w+)\.{image}",
    "logs": r"started|[a-z_]+(/{book}(/\d+-of-\d+)?|/[a-z]+)?\.log(\.lock)?",
    # Last, since a move that is cut short is resumed from these.
    "readings": r"{book}\.json",
    ".": r"study\.json",
}


def books_read(results: Path) -> set[str]:
    return {path.stem for path in results.glob("readings/*.json")}


def format_1_files(results: Path) -> Iterator[str]:
    """None unless the folder is of that format."""
    study = results / "study.json"
    has_study = study.is_file() and study.read_bytes().startswith(b'[{"book": ')
    if (results / FORMAT_FILE).exists() or not (has_study or any(results.glob("logs/*_book/"))):
        return
    words = {
        "book": f"({'|'.join(map(re.escape, books_read(results)))})",
        "mode": "(tokens|words)",
        "image": "(png|pdf)",
        "target": r"report\.html|section\.json|study\.sha256",
    }
    for folder, names in FORMAT_1.items():
        pattern = re.compile(names.format(**words) + r"|(.*/)?\.snakemake_timestamp")
        for path in sorted((results / folder).glob("**/*" if folder.strip(".") else "*")):
            if pattern.fullmatch(str(path.relative_to(results / folder))) and path.is_file():
                yield str(path.relative_to(results))


def protect_results(results: Path, own_log: Path) -> None:
    old = [path for path in format_1_files(results) if not path.startswith(f"logs/{own_log.name}")]
    for path in old:
        set_aside(results, path)
    remove_empty_folders(results, old)
    if old:
        log.warning("The results of an earlier release are now in %s/.", results / KEPT)
    replace_record({"format": FORMAT}, results / FORMAT_FILE)

    checksums = Checksums(results)
    for receipt in all_receipts(results):
        for path, checksum in receipt.outputs.items():
            if checksum and checksums.of(results / path) not in (checksum, None):
                moved = set_aside(results, path)
                log.warning("%s was edited, so your version is now %s.", results / path, moved)
        # Now, since another rule of this release may be about to write the same files.
        if not (workflow_root() / "scripts" / f"{receipt.params['rule']}.py").exists():
            receipt.remove(results)
