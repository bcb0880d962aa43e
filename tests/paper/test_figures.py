import pytest
from matplotlib.figure import Figure

from examples import tables_of, zipf_text
from wordpaths.network.walk import Walk
from wordpaths.plotting.style import journal_style, label, save_figures
from wordpaths.targets.paper.figures.networks import network_figure
from wordpaths.targets.paper.figures.plan import planned_figures
from wordpaths.targets.paper.laws import laws_of
from wordpaths.targets.paper.layouts import layouts_of

OF_MARKS = {"marks-weibull", "marks-hazards", "marks-fluctuations", "marks-effect-explained"}
ALL_GROUPS = ("group-means", "equal-size", "punctuation-effect")
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def no_missing_symbols(caplog):
    """In mathematics, matplotlib only logs a missing glyph."""
    yield
    assert not [r.message for r in caplog.get_records("call") if r.name.startswith("matplotlib")]


def of_curves(tables):
    return {name: one for name, one in planned_figures(tables).items() if name not in OF_MARKS}


def drawn(tables):
    with journal_style([]):
        return {name: one.draw() for name, one in of_curves(tables).items()}


def test_chinese_titles_have_all_their_glyphs(tmp_path, caplog):
    tables = tables_of(
        a={"title": "老殘遊記·續集", "group": "晚清"},
        b={"title": r"<script> $\x_1$ é", "language": "en", "translation_of": "a"},
    )
    save_figures(planned_figures(tables), tmp_path, tables.users_texts, False)
    names = {"group-晚清-zh", *ALL_GROUPS, "translations-of-a", "translation-matrix"}
    names |= OF_MARKS - {"marks-effect-explained"}
    assert {path.name for path in tmp_path.iterdir()} == {
        f"{n}.{s}" for n in names for s in ("pdf", "png")
    }
    pdf = (tmp_path / "translations-of-a.pdf").read_bytes()
    assert b"NotoSansCJKsc-Regular" in pdf
    assert b"/Type3" not in pdf
    assert not caplog.messages


def test_a_missing_glyph_would_fail_that_test(tmp_path):
    with journal_style(["书"]):
        figure = Figure()
        figure.text(0, 0, "遊")
        with pytest.raises(UserWarning, match="missing from font"):
            figure.savefig(tmp_path / "figure.png")


def test_a_character_that_no_font_has_is_spelt_out(caplog):
    with journal_style(["书🦊"]):
        assert label("书🦊") == "书[U+1F98A]"
    assert "cannot draw" in caplog.text


def test_a_group_shows_its_values_and_names_who_is_left_out():
    figure = drawn(tables_of(a={}, b={}, c={"shift": 0}, short={"nodes": 300}))["group-G-zh"]
    legend = [text.get_text() for text in figure.axes[0].get_legend().get_texts()]
    assert legend[0] == "mean"
    assert legend[-1].endswith("= 2.56 (2.56–2.56)")
    names = [text.get_text() for text in figure.legends[0].get_texts()]
    assert sorted(names) == ["a", "b", "c", "short (too short)"]
    assert len({line.get_marker() for line in figure.axes[0].lines[:4]}) == 4


def test_a_group_has_one_colour_in_every_figure():
    specs = {
        f"b{n}": {
            "group": "GHI"[n % 3],
            "language": ["en", "zh", "zh"][n % 3],
            "year": str(1800 + n),
        }
        for n in range(9)
    }
    figures = drawn(tables_of(["aspl ~ year"], **specs))
    colours = {
        name: [line.get_color() for line in figures[name].axes[0].lines]
        for name in ("group-means", "years", "question-1", "equal-size")
    }
    assert colours["group-means"] == colours["years"] == colours["question-1"]
    assert colours["equal-size"] == [*colours["years"][1:], colours["years"][0]]


def test_a_tiny_group_does_not_set_the_size_for_all():
    figure = drawn(tables_of(a={}, b={"group": "H", "nodes": 12}))["equal-size"]
    assert figure.axes[0].get_xlabel().endswith("2,512")
    assert figure.get_supxlabel() == "Left out, as too short: b"


def test_a_caption_describes_what_is_drawn_and_names_what_is_not():
    tables = tables_of(
        a={},
        b={},
        short={"nodes": 300},
        tiny={"group": "H", "nodes": 8},
        small={"group": "I", "nodes": 900},
        unknown={"language": "other"},
        joly={"translator": "Joly"},
    )
    captions = {name: one.caption for name, one in of_curves(tables).items()}
    phrases = ("their mean", "orange line", "dash-dotted")
    assert {
        name: [phrase in caption for phrase in phrases]
        for name, caption in captions.items()
        if name not in ALL_GROUPS
    } == {
        "group-G-zh": [True, True, True],
        "group-I-zh": [False, True, False],
        "group-H-zh": [False, False, False],
        "group-G-other": [False, False, False],
    }
    for name in ("group-G-zh", *ALL_GROUPS):
        assert "short" in captions[name].rpartition("In no mean")[0].rpartition(": ")[2]
        assert "joly (tr. Joly)" in captions[name]
    assert "Bars" not in planned_figures(tables_of(a={}))["equal-size"].caption


def test_an_original_and_its_translations_are_fitted_over_the_same_sizes():
    tables = tables_of(a={"nodes": 30_000}, b={"translation_of": "a", "nodes": 4000})
    panels = drawn(tables)["translations-of-a"].axes
    assert {axes.get_legend().get_texts()[1].get_text() for axes in panels} == {"fit, $N$ ≤ 3,981"}


def test_no_curve_runs_under_a_legend():
    with journal_style([]):
        figure = drawn(tables_of(a={"shift": 9}, b={}))["group-G-zh"]
        figure.draw_without_rendering()
        for axes in figure.axes:
            box = axes.get_legend().get_window_extent()
            for line in axes.lines:
                points = line.get_transform().transform(line.get_xydata())
                assert box.count_contains(points) == 0


def test_several_translations_and_both_directions():
    figures = drawn(
        tables_of(
            a={"language": "en"},
            a1={"translation_of": "a"},
            a2={"translation_of": "a"},
            b={},
            b1={"language": "en", "translation_of": "b"},
        )
    )
    assert len(figures["translations-of-a"].axes) == 6
    titles = [axes.get_title("left")[4:] for axes in figures["translation-matrix"].axes]
    assert titles == [
        "Chinese originals",
        "English translations",
        "English originals",
        "Chinese translations",
    ]


@pytest.mark.parametrize(
    ("book", "names"),
    [
        ({"nodes": 3}, {"group-G-zh", *ALL_GROUPS}),
        ({"language": "other"}, {"group-G-other"}),
        ({"translation_of": "absent"}, set()),
    ],
)
def test_what_does_not_apply_is_left_out(book, names):
    assert set(drawn(tables_of(a=book))) == names


def test_a_single_books_network_figure_keeps_its_labels_on_the_page():
    walk = Walk.from_tokens(zipf_text(3000))
    laws = laws_of(walk)
    fits, points = (laws[name].assign(book="a", mode="tokens") for name in ("fits", "points"))
    with journal_style([]):
        figure = network_figure({"a": "A title"}, {"a": layouts_of(walk)}, fits, points)
        figure.draw_without_rendering()
        drawn_box, page = figure.get_tightbbox(), figure.bbox_inches
    assert (drawn_box.min >= page.min).all()
    assert (drawn_box.max <= page.max).all()


def test_an_arrow_leads_from_an_original_to_its_translation():
    tables = tables_of(a={}, b={"language": "en", "translation_of": "a"})
    tables.weibull.loc[tables.weibull["book"] == "b", ["p", "beta"]] = 0.5, 2.0
    with journal_style([]):
        (arrow,) = planned_figures(tables)["marks-weibull"].draw().axes[0].texts
    assert (arrow.xyann, arrow.xy) == (tuple(tables.weibull[["p", "beta"]].iloc[0]), (0.5, 2.0))
