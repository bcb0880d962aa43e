"""Installs the dictionaries that a cluster's jobs will need, as its nodes may have no network."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordpaths.errors import InputError
from wordpaths.text.characters import count_characters
from wordpaths.text.formats.loading import load
from wordpaths.text.languages.choosing import choose_language
from wordpaths.text.languages.extras import install
from wordpaths.text.languages.lemmas import extra_for_lemmas
from wordpaths.text.languages.segmenters import extra_for
from wordpaths.text.left_out import LeftOut
from wordpaths.text.settings import ReadingSettings


def install_for(jobs: Iterable[Any], reading_rule: Any) -> None:
    needed = set()
    for job in jobs:
        wants_lemmas = bool(job.params.get("lemmatize"))
        if job.rule is reading_rule or wants_lemmas:
            path = reading_rule.params.path(job.wildcards)
            settings = ReadingSettings(**reading_rule.params.options(job.wildcards))
            with suppress(InputError):  # the job that reads the book says what is wrong
                source = load(Path(path), settings.encoding, LeftOut())
                language = choose_language(
                    source.text, count_characters(source.text), source, settings
                )
                needed.add(extra_for_lemmas(language.code) if wants_lemmas else extra_for(language))
    for extra in sorted(filter(None, needed)):
        install(extra)
