"""Which of a folder's files hold text, and their order."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from wordpaths.text.numerals import HAN_NUMERAL, ROMAN_NUMERAL, value_of

# What systems, editors and e-book programs leave beside books. Any other file counts, so that
# one in a format that cannot be read is refused, not passed over.
CLUTTER_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r", "readme", "readme.md")
CLUTTER_SUFFIXES = ("~", ".bak", ".jpg", ".jpeg", ".png", ".gif", ".opf", ".css", ".js")
_NUMBER = re.compile(rf"(\d{{1,18}}|{HAN_NUMERAL}|(?<![^\W_])(?i:{ROMAN_NUMERAL})(?![^\W_]))")
_VOLUMES = str.maketrans("上中下", "一二三")


def is_clutter(name: str) -> bool:
    name = name.lower()
    return name.startswith((".", "~$")) or name in CLUTTER_NAMES or name.endswith(CLUTTER_SUFFIXES)


def is_of_saved_page(path: Path) -> bool:
    """Whether this is the folder that a browser saves beside a page."""
    page = path.name.removesuffix("_files")
    pages = (path.with_name(page + suffix) for suffix in (".html", ".htm"))
    return page != path.name and any(map(Path.exists, pages))


def files_under(
    folder: Path,
    is_wanted: Callable[[Path], bool] = lambda path: not is_of_saved_page(path),
    is_whole: Callable[[Path], bool] = lambda path: False,
    above: frozenset[Path] = frozenset(),
) -> Iterator[Path]:
    """A folder that `is_whole` stands for its files."""
    if (real := folder.resolve()) in above:  # a link back up
        return
    for path in filter(is_wanted, sorted(folder.iterdir())):
        if path.is_dir() and not is_whole(path):
            yield from files_under(path, is_wanted, is_whole, above | {real})
        else:
            yield path


def number_in(stem: str) -> int | None:
    """The number of a file that may be a chapter: `3`, `ch-03` or `第三回`."""
    found = re.fullmatch(
        rf"(?i)(?:ch[a-z]*[ _-]?|第)?(\d{{1,4}}|{HAN_NUMERAL})(?:[\W_回章].*)?", stem
    )
    return value_of(found[1]) if found else None


def in_natural_order(names: Iterable[str]) -> list[str]:
    """
    >>> in_natural_order(["10.html", "2.html", "1.html"])
    ['1.html', '2.html', '10.html']
    >>> in_natural_order(["第十回.txt", "第二回.txt"]), in_natural_order(["ch-ix.md", "Ch-V.md"])
    (['第二回.txt', '第十回.txt'], ['Ch-V.md', 'ch-ix.md'])
    """

    def key(name: str) -> tuple[list[str | int], str]:
        parts = _NUMBER.split(name.rpartition(".")[0].casefold().translate(_VOLUMES))
        return [value_of(one) if i % 2 else one.strip() for i, one in enumerate(parts)], name

    return sorted(names, key=key)
