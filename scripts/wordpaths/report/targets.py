"""The further targets' sections: a page of their own, and a place in the report."""

from pathlib import Path

from markupsafe import Markup

from wordpaths.report.blocks import grid, link_to, picture, templates, with_font
from wordpaths.sections import Section
from wordpaths.tables import read_table


def section_markup(path: Path, page_folder: Path) -> Markup:
    section, folder = Section.load(path), path.parent
    html = (
        templates()
        .get_template("section.html")
        .render(
            section=section,
            figures=[
                picture(folder / png, Path(png).stem, caption, page_folder)
                for png, caption in section.figures.items()
            ],
            tables=[
                grid(read_table(folder / tsv), caption, link_to(folder / tsv, page_folder))
                for tsv, caption in section.tables.items()
            ],
        )
    )
    return Markup(with_font(html))


def section_page(path: Path, description: str) -> str:
    content = section_markup(path, path.parent)
    return templates().get_template("target.html").render(description=description, content=content)
