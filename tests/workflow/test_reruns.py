import shutil
from contextlib import contextmanager

import pytest

from running import add_book, copy_workflow, result_bytes, snakemake, study_files
from wordpaths.tables import read_table

CURVES = {"measure_offsets", "join_offsets", "check_engine", "average_offsets"}
PER_BOOK = {"tokenize_book", "build_networks", "measure_laws", "draw_laws", *CURVES}
FROM_FITS = {"fit_curves", "compare_translations", "draw_curves", "judge_claims", "write_report"}
FROM_CURVES = {"tabulate_books", "tabulate_checks", "average_groups", "compare_groups", *FROM_FITS}
FROM_READINGS = {"tabulate_inputs", "tabulate_laws", "count_punctuation", *FROM_CURVES}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A copy of the workflow that tests may edit, and a study of one book that it has run."""
    root = copy_workflow(tmp_path_factory.mktemp("work flow"))
    study = tmp_path_factory.mktemp("finished")
    add_book(study, "X/1984.txt", "orchard")
    snakemake(study, root=root)
    return root, study


@pytest.fixture
def study(finished, tmp_path):
    return shutil.copytree(finished[1], tmp_path / "study")


@pytest.fixture
def run(finished, study):
    return lambda *arguments, **options: snakemake(study, *arguments, root=finished[0], **options)


@contextmanager
def appended(path, text):
    source = path.read_text()
    path.write_text(source + text)
    try:
        yield
    finally:
        path.write_text(source)


def books(study):
    table = read_table(study / "results/tables/books.tsv").query("mode == 'words'")
    return table[["book", "group", "language"]].to_numpy().tolist()


def test_adding_and_removing_a_book(finished, study, run):
    assert run().jobs == {}
    path = add_book(study, "晚 清 {1}/渡 {a} <draft>, v1.2.TXT", "ferry")
    assert run().jobs == dict.fromkeys({"check_study", *PER_BOOK, *FROM_READINGS}, 1)
    assert books(study) == [["1984", "X", "en"], ["渡-a-draft-v1.2", "晚 清 {1}", "zh"]]

    path.unlink()
    (mine := study / "results/figures/curves/group-mine.png").write_text("my own")
    assert run().jobs.keys() == {"check_study", *FROM_READINGS}
    assert mine.read_text() == "my own"
    mine.unlink()
    assert study_files(study / "results") == study_files(finished[1] / "results")
    assert not list(study.glob("results/**/渡*"))


@pytest.mark.parametrize(
    ("setting", "rules"),
    [
        ("threads=1", set()),
        ("window=2", set()),
        ("drawn_books=1984", {"lay_out_network", "draw_networks", "write_report"}),
        ("stride=50", CURVES | FROM_CURVES),
        ("engine=graph-tool", CURVES | FROM_CURVES),
        ('marks=[".", ","]', PER_BOOK | FROM_READINGS),
    ],
)
def test_a_setting_reruns_what_it_affects_wherever_the_results_are(study, run, setting, rules):
    shutil.rmtree(study / ".snakemake")
    moved = (study / "results").rename(study.parent / "moved")
    assert run("-n", "--config", setting, f"results={moved}").jobs.keys() == rules


def test_new_pins_rerun_everything(finished, run):
    with appended(finished[0] / "envs/wordpaths.linux-64.yaml", "  - another==1.0\n"):
        assert run("-n").jobs.keys() >= PER_BOOK | FROM_READINGS


def test_two_settings_that_swap_their_values_are_a_change(run):
    target = "results/structure/1984/prepared.json"
    run(target, "--config", "remove_stopwords=true", "lemmatize=false")
    swapped = run(target, "-n", "--config", "remove_stopwords=false", "lemmatize=true")
    assert swapped.jobs == {"prepare_tokens": 1}


def test_a_quick_look_keeps_what_was_measured_and_leaves_nothing_outdated(study, run):
    output = run("curves", "--config", "stride=2000").output
    assert "Removed results/report.html" in output
    assert not (study / "results/tables/books.tsv").exists()
    assert not (study / "results/figures/curves").exists()
    assert run("-n").jobs.keys() == (CURVES | FROM_CURVES) - {"measure_offsets"}


def test_a_deleted_file_is_made_again_and_an_edited_one_is_kept(finished, study, run):
    results = study / "results"
    (results / "figures/curves/group-means.png").unlink()
    (results / "tables/hubs.tsv").write_text("with my notes")
    done = run()
    assert "your version is now results/kept/tables/hubs.tsv" in done.output
    assert (results / "kept/tables/hubs.tsv").read_text() == "with my notes"
    assert "measure_offsets" not in done.jobs
    assert study_files(results) == study_files(finished[1] / "results")


def test_the_sample_never_replaces_real_results(study, run):
    before = result_bytes(study / "results", "tables", "tokens")
    shutil.rmtree(books := study / "resources/books")
    assert "which the sample's would replace" in run(succeeds=False).output
    books.symlink_to("/unmounted/books")
    output = run(succeeds=False).output
    assert "resources/books is a broken link" in output
    assert "Traceback" not in output
    assert result_bytes(study / "results", "tables", "tokens") == before


def test_regrouping_computes_no_curve(study, run):
    (study / "config").mkdir()
    (study / "config/books.tsv").write_text("book\tera\ttitle\n1984\t1900\t=1+1\n")
    assert run("--config", "group_by=era").jobs.keys() == {
        "check_study",
        "draw_laws",
        *FROM_READINGS,
    }
    assert books(study) == [["1984", "1900", "en"]]


@pytest.mark.parametrize(
    ("module", "rules"),
    [
        ("launcher.py", set()),
        ("figures/groups.py", {"draw_curves", "write_report"}),
        ("report/templates/page.css", {"write_report"}),
        ("analysis/model.py", FROM_FITS),
        ("paths/checking.py", {"check_engine", "average_offsets", *FROM_CURVES}),
        ("paths/vectors.py", CURVES | FROM_CURVES),
        ("text/reading.py", PER_BOOK | FROM_READINGS),
    ],
)
def test_a_module_reruns_what_imports_it(finished, run, module, rules):
    with appended(finished[0] / "scripts/wordpaths" / module, "CHANGED = True\n"):
        assert run("-n").jobs.keys() == rules


def test_a_script_counts_by_its_content_and_not_by_its_date(finished, run):
    with appended(finished[0] / "scripts/fit_curves.py", "CHANGED = True\n"):
        assert "fit_curves" in run("-n").jobs
    assert run("-n").jobs == {}


def test_graph_tools_engine_writes_the_same_files_beside_the_first(study, run):
    run("curves", "--config", "engine=graph-tool", "results=other results")
    first, other = (result_bytes(study / name, "offsets") for name in ("results", "other results"))
    assert len(first) == 4
    assert first == other


def test_a_mismatch_fails_the_run(finished, study, run):
    fault = "_sound = offset_table\n\n\ndef offset_table(parts):\n"
    fault += "    return _sound(parts).eval('distance_sum = distance_sum + 2')\n"
    before = result_bytes(study / "results", "tables", "curves")
    with appended(finished[0] / "scripts/wordpaths/paths/offsets.py", fault):
        assert "graph-tool allows only" in run(succeeds=False).output
    assert result_bytes(study / "results", "tables", "curves") == before
