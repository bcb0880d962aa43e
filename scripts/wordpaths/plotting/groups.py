"""The name, colour and marker of each group of books."""

from typing import Any

import pandas as pd

from wordpaths.plotting.style import nth_style
from wordpaths.study.table import averaged_books
from wordpaths.text.languages.codes import language_name


def group_name(group: str, language: str) -> str:
    """
    >>> group_name("LQ", "zh"), group_name("cs", "cs")
    ('LQ (Chinese)', 'Czech')
    """
    name = language_name(language)
    return name if group.casefold() in (language, name.casefold()) else f"{group} ({name})"


def group_styles(books: pd.DataFrame) -> dict[tuple[str, str], dict[str, Any]]:
    """The colour and the marker that each group and language has in every figure."""
    keys = sorted(set(zip(books["group"], books["language"], strict=True)))
    averaged = set(
        zip(*(averaged_books(books)[name] for name in ("group", "language")), strict=True)
    )
    # Each language's first group comes first, so that a few languages never share a colour.
    firsts = {language: (group, language) for group, language in sorted(averaged, reverse=True)}
    keys.sort(key=lambda key: (key not in averaged, key not in firsts.values()))
    return {key: nth_style(index) for index, key in enumerate(keys)}
