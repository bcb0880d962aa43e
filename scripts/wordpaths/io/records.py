"""Token files, and the small JSON records that jobs hand to each other."""

import json
from pathlib import Path
from typing import Any


def write_tokens(tokens: list[str], path: Path | str) -> None:
    Path(path).write_text("\n".join(tokens) + "\n", "utf-8", newline="\n")


def read_tokens(path: Path | str) -> list[str]:
    """Equal tokens share one string, which is most of a long book's memory."""
    distinct: dict[str, str] = {}
    with open(path, encoding="utf-8", newline="\n") as lines:
        return [distinct.get(line) or distinct.setdefault(line, line[:-1]) for line in lines]


def write_record(record: Any, path: Path | str) -> None:
    Path(path).write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")


def read_record(path: Path | str) -> Any:
    return json.loads(Path(path).read_bytes())


def replace_record(record: Any, path: Path) -> None:
    """All at once, so that a killed run leaves the old record or the new."""
    write_record(record, scratch := path.with_name(f"{path.name}.part"))
    scratch.replace(path)
