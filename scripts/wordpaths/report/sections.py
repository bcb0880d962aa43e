"""A further target's part of the report: on a page of its own, and saved for the main one."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordpaths.io.records import write_record
from wordpaths.logs import RESULT, log
from wordpaths.plotting.style import Planned, save_figures
from wordpaths.report.blocks import TEMPLATES, Grid, Picture, picture, render


class Section(NamedTuple):
    """All of its text is plain, and its links start at the target's folder."""

    title: str
    headlines: list[str]  # for the terminal
    paragraphs: list[str]
    tables: list[Grid]
    figures: Mapping[str, Planned]  # one without a caption is saved, but is not on the page
    users_texts: Iterable[str]  # that the figures show
    pictures: Sequence[Picture] = ()  # of figures that other jobs drew


def publish(section: Section, output: Any, description: str, is_sample: bool) -> None:
    """`output` has the paths of the `figures`' hidden folder, the `section` and its `page`."""
    drawn, page = Path(output.figures), Path(output.page)
    save_figures(section.figures, drawn, section.users_texts, is_sample)
    folder = str(drawn.parent.relative_to(page.parent))
    pictures = [
        picture(drawn / f"{name}.png", name, figure.caption, folder)
        for name, figure in section.figures.items()
        if figure.caption
    ]
    record = {
        "title": section.title,
        "paragraphs": list(filter(None, section.paragraphs)),
        "figures": [one._asdict() for one in (*pictures, *section.pictures)],
        "tables": [one._asdict() for one in section.tables if one.rows],
    }
    write_record(record, output.section)
    page.write_text(
        render(TEMPLATES / "target.html", description=description, section=record), "utf-8"
    )
    for line in section.headlines:
        log.log(RESULT, line)
