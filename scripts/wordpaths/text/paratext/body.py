"""The author's paragraphs among those of a file."""

from itertools import groupby

from wordpaths.text.left_out import LeftOut
from wordpaths.text.lines import NEW_VOLUME
from wordpaths.text.paratext.contents import without_contents
from wordpaths.text.paratext.edges import without_edges
from wordpaths.text.paratext.notes import without_notes
from wordpaths.text.paratext.notices import without_notices
from wordpaths.text.paratext.watermarks import without_watermarks

# Imprints are known by their notices, so those that are left go last.
STEPS = (without_watermarks, without_notes, without_contents, without_edges, without_notices)


def body_of(paragraphs: list[str], left_out: LeftOut) -> list[str]:
    body = []
    for is_break, group in groupby(paragraphs, NEW_VOLUME.__eq__):
        volume = [] if is_break else list(group)
        for step in STEPS:
            volume = step(volume, left_out) if volume else []
        body += volume
    return body
