import logging
import math
import re

import pytest

import wordpaths
from wordpaths import logs
from wordpaths.pipeline.display import Display
from wordpaths.pipeline.progress import PlannedJob, RunProgress


@pytest.fixture
def plan(tmp_path):
    jobs = [("reading", 1), ("reading", 1), ("curves", 8), ("provenance", 0)]
    return {n: PlannedJob(*job, tmp_path / f"{n}.log") for n, job in enumerate(jobs)}


def send(display, level=logging.INFO, msg="", **fields):
    display.emit(logging.makeLogRecord({"levelno": level, "msg": msg, **fields}))


def test_progress_goes_by_work_and_counts_a_running_jobs_share(plan):
    plan[2].log.write_text("INFO: 10% done\nWARNING: 99% done\nINFO: 25% done\n")
    progress = RunProgress(plan, running={1, 2}, finished={0})
    assert progress.shares() == {"reading": 0.5, "curves": 0.25, "": 0.3}


def test_loops_inside_loops_fill_their_steps(monkeypatch):
    monkeypatch.setattr(logs, "SECONDS_BETWEEN_PROGRESS", 0)
    shares = []
    with logs.reporting(shares.append):
        for _ in logs.with_progress("ab", 2):
            list(logs.with_progress("abcd", 4))
    assert shares == [1 / 8, 2 / 8, 3 / 8, 0.5, 0.5, 5 / 8, 6 / 8, 7 / 8, 1, 1]


def test_a_log_gets_plain_lines_and_each_problem_once(plan, capsys):
    display, problem = Display(None, None), "ERROR: [red]a:smile:.txt: it is empty. Remove it."
    send(display, msg="Building DAG of jobs...")
    send(display, plan=plan)
    plan[0].log.write_text(f"{problem}\n")
    for _ in range(2):
        send(display, logging.ERROR, "RuleException: CalledProcessError")
        send(display, logging.ERROR, "Error in rule", event="job_error", jobid=0)
    send(display, event="job_finished", job_id=1)
    send(display, logging.ERROR, event="job_error", jobid=2, rule_msg="Slurm says: TIMEOUT")
    display.show()
    send(display, logging.WARNING, ending=[problem, "Fix the above."])
    display.close()
    first, killed, progress, last = capsys.readouterr().err.splitlines()
    assert (first, last) == (problem, "Fix the above.")
    assert re.fullmatch(r"ERROR: .*2\.log.*out of memory or time\. Slurm says: TIMEOUT", killed)
    assert progress == "10% done (reading 50%, curves 0%)"


@pytest.fixture
def terminal(capsys, monkeypatch):
    """Gives what was shown, without its colours."""
    for name, value in {"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    return lambda: re.sub(r"\x1b\[[\d;?]*\w", "", capsys.readouterr().err)


def test_a_long_call_in_python_shows_a_bar_and_a_short_one_nothing(terminal, monkeypatch):
    network = wordpaths.build_network(list("abcdefg" * 50))
    monkeypatch.setattr(logs, "SECONDS_BETWEEN_PROGRESS", math.inf)
    wordpaths.curve(network)
    assert terminal() == ""
    monkeypatch.setattr(logs, "SECONDS_BETWEEN_PROGRESS", 0)
    wordpaths.curve(network)
    assert re.search(r"Measuring paths ━+ 100%", terminal())


def test_a_terminal_gets_a_bar_for_each_stage_and_no_time_left_at_the_end(plan, terminal):
    display = Display(None, None)
    send(display, plan=plan)
    send(display, event="job_finished", job_id=2)
    display.started -= 80
    display.show()
    assert "about 25 s left" in terminal()
    display.close()
    text = terminal()
    assert "left" not in text
    bars = re.findall(r"([a-z][a-z ]*?) +[━╸╺ ]+ (\d+)%", text)
    assert bars[-3:] == [("reading", "0"), ("curves", "100"), ("in all", "80")]


@pytest.mark.parametrize(
    ("messages", "shown"),
    [
        (["tokenize_book"], "tokenize_book"),
        (["Building DAG", "Nothing to be done (all"], "Nothing to be done: the results are up to"),
    ],
)
def test_without_jobs_only_snakemakes_answer_is_shown(capsys, messages, shown):
    display = Display(None, None)
    for message in messages:
        send(display, msg=message)
    display.close()
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(shown)
