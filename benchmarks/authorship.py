"""Accuracy, CPU time and memory of the whole evaluation, from a study's token files.

./run exec python benchmarks/authorship.py STUDY/results [--authors NAME...] [--books 200]

Run the target `tokens` first. `--books` times a larger study, by repeating the books under new
names, four to an author; its accuracy would mean nothing, and is not shown.
"""

import argparse
import resource
import sys
import time
from itertools import cycle
from pathlib import Path

from threadpoolctl import threadpool_limits

from wordpaths.io.records import read_tokens
from wordpaths.study.table import read_study
from wordpaths.targets.authorship.tables import authorship_tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--authors", nargs="+", help="only these authors' books")
    parser.add_argument("--books", type=int, help="repeat the books until there are so many")
    arguments = parser.parse_args()
    results, authors = arguments.results, arguments.authors
    books = read_study(results / "tables/study.tsv")
    books = books[books["author"].isin(authors)] if authors else books
    files = {book: results / f"tokens/{book}.txt" for book in books["book"]}
    if count := arguments.books:
        files = {str(n): path for n, path in zip(range(count), cycle(files.values()))}
        books = books.iloc[[n % len(books) for n in range(count)]].assign(
            book=list(files), author=[f"author {n // 4}" for n in range(count)], same_text_as=""
        )
    with threadpool_limits(1):
        tables = authorship_tables(books, lambda book: read_tokens(files[book]))
    for name in () if arguments.books else ("accuracy", "marks", "rejections"):
        print(tables[name].round(3).to_string(index=False), end="\n\n")
    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    size = f"{len(books)} books, {tables['books']['tokens'].sum():,} tokens"
    print(f"{size}: {time.process_time():.1f} CPU seconds with imports, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
