import shutil
from contextlib import contextmanager

import pytest

from running import add_book, copy_workflow, read_table, result_bytes, snakemake, study_files

CURVES = {"measure_offsets", "join_offsets", "draw_laws"}
SHEET = {"check_study", "check_questions"}
PER_BOOK = {"tokenize_book", "build_networks", "measure_laws", *CURVES}
FROM_FITS = {"analyse_curves", "draw_curves", "write_report"}
FROM_CURVES = {"tabulate_books", "answer_questions", *FROM_FITS}
FROM_READINGS = {"tabulate_inputs", *FROM_CURVES}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A copy of the workflow that tests may edit."""
    return copy_workflow(tmp_path_factory.mktemp("work flow"))


@pytest.fixture
def study(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "study")


@pytest.fixture
def run(root, study):
    return lambda *arguments, **options: snakemake(study, *arguments, root=root, **options)


@contextmanager
def edited(path, edit):
    source = path.read_text()
    path.write_text(edit(source))
    try:
        yield
    finally:
        path.write_text(source)


def appended(path, text):
    return edited(path, lambda source: source + text)


def books(study):
    table = read_table(study / "results/tables/books.tsv").query("mode == 'words'")
    return table[["book", "group", "language"]].to_numpy().tolist()


def test_adding_and_removing_a_book(finished, study, run):
    assert run().jobs == {}
    path = add_book(study, "晚 清 {1}/渡 {a} <draft>, v1.2.TXT", "ferry")
    assert run().jobs == dict.fromkeys({*SHEET, *PER_BOOK, *FROM_READINGS}, 1)
    assert books(study) == [["1984", "X", "en"], ["渡-a-draft-v1.2", "晚 清 {1}", "zh"]]

    path.unlink()
    (mine := study / "results/figures/curves/group-mine.png").write_text("my own")
    assert run().jobs.keys() == {*SHEET, *FROM_READINGS}
    assert mine.read_text() == "my own"
    mine.unlink()
    assert study_files(study / "results") == study_files(finished / "results")
    assert not list(study.glob("results/**/渡*"))


@pytest.mark.parametrize(
    ("setting", "rules"),
    [
        ("threads=1", set()),
        ("window=2", set()),
        ("drawn_books=1984", {"lay_out_network", "draw_networks", "write_report"}),
        (
            "questions=aspl ~ 1",
            {"check_questions", "answer_questions", "draw_curves", "write_report"},
        ),
        ("stride=50", CURVES | FROM_CURVES),
        ("engine=graph-tool", CURVES | FROM_CURVES),
        ('marks=[".", ","]', PER_BOOK | FROM_READINGS),
    ],
)
def test_a_setting_reruns_what_it_affects_wherever_the_results_are(study, run, setting, rules):
    shutil.rmtree(study / ".snakemake")
    moved = (study / "results").rename(study.parent / "moved")
    assert run("-n", "--config", setting, f"results={moved}").jobs.keys() == rules


def test_new_pins_rerun_everything(root, run):
    with appended(root / "envs/wordpaths.linux-64.yaml", "  - another==1.0\n"):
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
    assert study_files(results) == study_files(finished / "results")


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
    planned = run("-n", "--config", "group_by=era").jobs.keys()
    assert planned == {*SHEET, "draw_laws", *FROM_READINGS}
    run("tabulate_books", "--config", "group_by=era")
    assert books(study) == [["1984", "1900", "en"]]


@pytest.mark.parametrize(
    ("module", "rules"),
    [
        ("cli/launcher.py", set()),
        ("targets/authorship/__init__.py", set()),
        ("targets/paper/figures/groups.py", {"draw_curves", "write_report"}),
        ("report/templates/page.css", {"write_report"}),
        ("targets/paper/claims/eras.py", FROM_FITS),
        ("paths/checking.py", {"join_offsets", "draw_laws", *FROM_CURVES}),
        ("paths/vectors.py", CURVES | FROM_CURVES),
        ("text/reading.py", PER_BOOK | FROM_READINGS),
    ],
)
def test_a_module_reruns_what_imports_it(root, run, module, rules):
    with appended(root / "scripts/wordpaths" / module, "CHANGED = True\n"):
        assert run("-n").jobs.keys() == rules


def test_a_script_counts_by_its_content_and_not_by_its_date(root, run):
    with appended(root / "scripts/analyse_curves.py", "CHANGED = True\n"):
        assert "analyse_curves" in run("-n").jobs
    assert run("-n").jobs == {}


def test_graph_tools_engine_writes_the_same_files_beside_the_first(study, run):
    quick = ("curves", "--config", "stride=1000")
    run(*quick)
    run(*quick, "engine=graph-tool", "results=other results")
    first, other = (result_bytes(study / name, "offsets") for name in ("results", "other results"))
    assert len(first) == 4
    assert first == other


def test_a_mismatch_fails_the_run_and_writes_no_curve(root, study, run):
    before = result_bytes(study / "results", "tables")
    script, sound = root / "scripts/join_offsets.py", "offsets, book)"
    wrong = "offsets.eval('distance_sum = distance_sum + 2'), book)"
    with edited(script, lambda source: source.replace(sound, wrong)):
        assert "graph-tool allows only" in run(succeeds=False).output
    assert result_bytes(study / "results", "tables", "curves") == before


def test_a_rule_that_is_gone_does_not_take_its_successors_files_with_it(finished, study, run):
    receipts = study / "results/provenance/jobs"
    old = (receipts / "write_report.json").rename(receipts / "old_rule.json")
    old.write_text(old.read_text().replace('"write_report"', '"old_rule"'))
    assert run().jobs == {"write_report": 1}
    assert study_files(study / "results") == study_files(finished / "results")
