import inspect
import re
import subprocess
import sys
from itertools import product

import numpy as np
import pandas as pd
import pytest
from matplotlib.legend import Legend

import wordpaths
from examples import model_curve
from running import ROOT
from wordpaths.io.tables import stacked


def test_importing_needs_only_the_standard_library():
    """`-S` hides every installed package."""
    code = "import wordpaths; print(wordpaths.InputError.__name__)"
    printed = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT / "scripts")
    assert printed.strip() == b"InputError"


@pytest.mark.parametrize("name", list(filter(str.islower, wordpaths.__all__)))
def test_a_public_function_explains_each_parameter_and_has_an_example(name):
    function = getattr(wordpaths, name)
    text = inspect.getdoc(function)
    assert set(re.findall(r"(\w+)\n---", text)) >= {"Parameters", "Returns", "Examples"}
    parameters = text[: text.index("\nReturns")]
    for parameter in inspect.signature(function).parameters:
        assert re.search(rf"^\S*(\w+, )*{parameter}\b", parameters, re.MULTILINE), parameter
    assert ">>>" in text


def test_a_chain_has_the_papers_closed_form():
    network = wordpaths.build_network(wordpaths.tokenize("One, two; three, four!"), "words")
    assert wordpaths.average_path_length(network) == 5 / 3
    assert wordpaths.curve(network)["aspl"].tolist() == [(n + 1) / 3 for n in (2, 3, 4)]
    assert network.to_graph_tool().num_edges() == len(network.edges) == 3


def test_options_are_the_workflows():
    assert wordpaths.tokenize(
        "書，很好。AD", marks=["，"], segmenter="characters", drop_patterns="AD"
    ) == list("书,很好")


def test_a_string_can_be_as_short_as_it_likes():
    assert [wordpaths.tokenize(text) for text in ("Hello!", "", "好")] == [
        ["hello", "!"],
        [],
        ["好", "¶"],
    ]


def test_a_fit_has_the_parameters_and_the_curve():
    curve = model_curve(5000, alpha=0.4)
    fit = wordpaths.fit(curve[::-1])
    assert (fit.asymptote, fit.note) == (2.5, "")
    assert fit.aspl(curve["nodes"]) == pytest.approx(curve["aspl"].to_numpy(), abs=1e-6)


@pytest.mark.filterwarnings("error")
def test_a_plot_can_be_saved_later_with_its_chinese_title(tmp_path):
    figure = wordpaths.plot(
        {"老殘遊記": model_curve(3000), "_$a$": model_curve(300), 1865: model_curve(99)},
        fitted=True,
    )
    figure.savefig(tmp_path / "later.pdf")
    assert np.array_equal(figure.axes[0].lines[0].get_xydata(), model_curve(3000))
    assert len(figure.axes[0].get_legend().get_texts()) == 3


@pytest.mark.parametrize(
    ("columns", "keys", "legend"),
    [
        (["mode"], ["tokens", "words"], ["with punctuation", "without punctuation"]),
        (["book"], [1984, 2001], ["1984", "2001"]),
        (
            ["group", "language"],
            [("A", "en"), ("A", "zh"), ("B", "zh")],
            ["A, en", "A, zh", "B, zh"],
        ),
        (["era"], ["old", "new"], ["old", "new"]),
        (
            ["book", "mode"],
            list(product("abcdefgh", ["tokens", "words"])),
            [*"abcdefgh", "with punctuation", "without punctuation"],
        ),
    ],
)
def test_a_table_of_several_curves_gives_a_line_for_each(columns, keys, legend):
    curves = {key: model_curve(100 * number) for number, key in enumerate(keys, 1)}
    table = stacked({key: curve[::-1] for key, curve in curves.items()}, *columns)
    figure = wordpaths.plot(table)
    lines = figure.axes[0].lines
    for line, curve in zip(lines, curves.values(), strict=True):
        assert np.array_equal(line.get_xydata(), curve)
    assert len({(one.get_color(), one.get_ls(), one.get_marker()) for one in lines}) == len(keys)
    assert [text.get_text() for text in figure.findobj(Legend)[0].get_texts()] == legend


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: wordpaths.read_book("absent.txt"), wordpaths.InputError, "absent.txt"),
        (lambda: wordpaths.tokenize("a b", mark=[]), TypeError, "mark"),
        (lambda: wordpaths.build_network("a b"), TypeError, "tokenize"),
        (lambda: wordpaths.build_network(["a", "b"], "word"), ValueError, "mode"),
        (lambda: wordpaths.curve(["a", "b"]), TypeError, "build_network"),
        (lambda: wordpaths.curve(wordpaths.build_network(["a", "b"]), 0), ValueError, "stride"),
        (lambda: wordpaths.plot(pd.concat([model_curve(99)] * 2)), ValueError, "several rows"),
        (lambda: wordpaths.fit(model_curve(5)), ValueError, "too short"),
        (
            lambda: wordpaths.fit(pd.concat([model_curve(99)] * 2)),
            ValueError,
            "one curve at a time",
        ),
    ],
)
def test_a_slip_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
