"""A study's settings: the defaults, its own file and the command line, checked by the schema."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from wordpaths.defaults import DEFAULTS, SCHEMAS
from wordpaths.errors import InputError
from wordpaths.locations import workflow_root
from wordpaths.study.books import BOOKS_FOLDER

READING_SETTINGS = (
    *("marks", "body_only", "simplify", "segmenter", "user_dictionary", "drop_patterns"),
)
# Those that shape the default run's results.
PAPER_SETTINGS = (
    *("stride", "precision", "engine", *READING_SETTINGS),
    *("group_by", "questions", "drawn_books"),
)
BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


def load_settings(overrides: Mapping[str, Any]) -> dict[str, Any]:
    files = [workflow_root() / "config/config.yaml", *sorted(Path("config").glob("config.y*ml"))]
    layers = {str(path): read_settings(path) for path in files if path.exists()}
    settings = dict(DEFAULTS)
    for origin, layer in {**layers, "--config": overrides}.items():
        for key, value in layer.items():
            settings[key] = checked(origin, str(key), value)
    settings["results"] = os.path.expanduser(settings["results"])
    if re.search("<.*>", settings["results"]):
        raise InputError("`results` has angle brackets, which Snakemake would fill in. Rename it.")
    if Path(settings["results"]).resolve().is_relative_to(BOOKS_FOLDER.resolve()):
        raise InputError(
            f"`results` is inside {BOOKS_FOLDER}, where it would mix with books. Move it."
        )
    return settings


def changed_from_default(settings: Mapping[str, Any]) -> list[str]:
    """The settings that make the numbers differ from the default method's."""
    shaping = (name for name in settings if name in ("stride", "precision", *READING_SETTINGS))
    return [name for name in shaping if settings[name] != DEFAULTS[name]]


def read_settings(path: Path) -> dict[str, Any]:
    values, texts = read_yaml(path), read_yaml(path, yaml.BaseLoader)
    return {name: as_written(name, value, texts.get(name)) for name, value in values.items()}


def as_written(name: str, value: Any, text: Any) -> Any:
    """A name is its text, and not the number or truth value that a parser sees in `007` or `no`."""
    schema = SCHEMAS.get(name, {})
    kinds = schema.get("type", "")
    if value is None or ("null" in kinds and value in ("null", "None")):
        return None
    is_list_of_names = kinds == "array" and schema["items"]["type"] != "string"
    if is_list_of_names and isinstance(value, list):
        return text if isinstance(text, list) else value
    return text if "string" in kinds or is_list_of_names else value


def read_yaml(path: Path, loader: Any = yaml.SafeLoader) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), loader) or {}
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise InputError(f"{path}: not valid YAML in UTF-8 ({reason}). Fix it there.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected lines such as `stride: 100`.")
    return content


def checked(origin: str, key: str, value: Any) -> Any:
    if key not in SCHEMAS:
        close = difflib.get_close_matches(key.lower(), SCHEMAS, 1)
        hint = f"Did you mean `{close[0]}`?" if close else f"There are: {', '.join(SCHEMAS)}."
        raise InputError(f"{origin}: there is no setting `{key}`. {hint}")
    schema = SCHEMAS[key]
    value = as_meant(value, schema)
    for error in jsonschema.Draft202012Validator(schema).iter_errors(value):
        raise InputError(f"{origin}: bad `{key}`: {error.message}. {schema['description']}")
    return value


def as_meant(value: Any, schema: dict[str, Any]) -> Any:
    """Snakemake reads `simplify=false` as text, `results=2024` as a number, `1e3` as a float."""
    match schema.get("type"), value:
        case "boolean", str():
            return BOOLEANS.get(value.lower(), value)
        case "string", int() if not isinstance(value, bool):
            return str(value)
        case "integer", float() if value.is_integer():
            return int(value)
        case "number" | ["number", _], str() if re.fullmatch(r"\d+(\.\d*)?[eE]-?\d+", value):
            return float(value)  # YAML takes `5e-3` for text
        case "array", str() | int() if schema["items"]["type"] != "string":  # `drawn_books=emma`
            return [value]
        case "array", str() if "~" in value:  # one question
            return [value]
        case None, str() if "enum" in schema:
            return value.lower()
    return value
