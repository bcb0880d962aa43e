import re
import shutil

import pytest
import yaml

from wordpaths.defaults import SCHEMAS
from wordpaths.errors import InputError
from wordpaths.locations import workflow_root
from wordpaths.study.settings import changed_from_default, load_settings


@pytest.fixture(autouse=True)
def checkout(tmp_path_factory, monkeypatch):
    """The config folder of one without a config.yaml, since users edit the real one's."""
    root = tmp_path_factory.mktemp("checkout")
    (root / "config").mkdir()
    shutil.copy(workflow_root() / "config/config.schema.yaml", root / "config")
    monkeypatch.setattr("wordpaths.study.settings.workflow_root", lambda: root)
    return root / "config"


def test_the_command_line_lies_over_the_study_and_that_over_the_defaults(write):
    write("config/config.yaml", "stride: 500\nthreads: 2\n".encode("utf-16"))
    settings = load_settings({"stride": 2e3, "simplify": "false", "results": 2027})
    names = ("stride", "threads", "simplify", "results", "engine")
    assert [settings[name] for name in names] == [2000, 2, False, "2027", "bitset"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("strde: 5", "config.yaml: there is no setting `strde`. Did you mean `stride`?"),
        ("stride: 0", "bad `stride`: 0 is less than"),
        ("stride: true", "bad `stride`"),
        ("engine: fast", "bad `engine`: 'fast' is not one of"),
        ("simplify: maybe", "bad `simplify`"),
        ("marks: [1]", "bad `marks`"),
        ("results: resources/books/out", "would mix with books"),
        ("marks: [", "not valid YAML"),
        ("stride = 5", "expected lines such as"),
    ],
)
def test_a_fault_is_named(write, text, message):
    write("config/config.yaml", text)
    with pytest.raises(InputError) as error:
        load_settings({})
    assert message in str(error.value)


def test_a_checkouts_own_file_lies_under_the_studys_and_counts_as_a_change(write, checkout):
    (checkout / "config.yaml").write_text("stride: 500\nthreads: 1")
    write("config/config.yaml", "threads: 2")
    settings = load_settings({})
    assert [settings[name] for name in ("stride", "threads", "engine")] == [500, 2, "bitset"]
    assert changed_from_default(settings) == ["stride"]


def test_the_manual_gives_each_settings_default():
    manual = (workflow_root() / "config/README.md").read_text("utf-8").split("## books.tsv")[0]
    stated = {}
    for names, values in re.findall(r"^\| (`.*?) \| (.*?) \|", manual, re.MULTILINE):
        shown = re.findall("`.*?`|none", values)
        stated |= zip(re.findall(r"\w+", names), shown, strict=True)
    assert stated.keys() == SCHEMAS.keys()
    for name, schema in SCHEMAS.items():
        match default := schema["default"]:
            case None | []:
                assert stated[name] == "none"
            case list():
                assert stated[name].strip("`").split() == default
            case _:
                assert yaml.safe_load(stated[name].strip("`")) == default


def test_a_number_with_an_exponent_is_a_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config").mkdir()
    (tmp_path / "config/config.yaml").write_text("precision: 5e-3\nwan_alpha: 5E-1")
    settings = load_settings({})
    assert (settings["precision"], settings["wan_alpha"]) == (0.005, 0.5)
