"""Whole experiments, and `usher simulate`."""

import json
from functools import cache

import pytest
from scipy import stats
from typer.testing import CliRunner

from usher_domain.errors import UsherError
from usher_simulator.cli import app
from usher_simulator.experiment import Batch, Condition, Experiment, run
from usher_simulator.results import Results, table
from usher_simulator.tally import Sample, Tally

EXPERIMENT = Experiment(None, [Condition(20, "cbqr", examples=50)], dialogs=55, seed=3)


@cache
def in_one_process():
    return list(run(EXPERIMENT, jobs=1))


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)], catch_exceptions=False)


def test_any_number_of_jobs_gives_the_same_dialogs():
    assert any(batch.failures for batch in in_one_process())
    assert list(run(EXPERIMENT, jobs=2)) == in_one_process()


def test_a_cluster_gives_the_same_dialogs():
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **loopback) as cluster:
        assert list(run(EXPERIMENT, cluster=cluster.scheduler_address)) == in_one_process()


def test_a_crash_fails_its_dialog_and_not_the_run(monkeypatch):
    monkeypatch.setattr("usher.understanding.understander.scan", lambda *_: 1 / 0)
    [batch] = run(Experiment(None, [Condition(0, "cbqr")], dialogs=2), jobs=1)
    assert batch.tally.completion.total == 0
    assert "crashed with ZeroDivisionError" in batch.failures[0]


def test_the_command_compares_relaxations(tmp_path):
    result = simulate("--dialogs", 60, "--wer", 0, "--relax", "none", "cbqr", "--jobs", 1, "--json", "--out", tmp_path)
    none, cbqr = map(json.loads, result.stdout.splitlines())
    assert (cbqr["relax"], cbqr["wer"], cbqr["measured_wer"], cbqr["dialogs"]) == ("cbqr", 0, 0, 60)
    assert cbqr["completion"] > 0.9 > none["completion"]
    assert 4 < cbqr["turns"] < 6.5 < none["turns"]
    assert cbqr["queries"] > none["queries"] >= 1
    assert "could you say that another way?" in (tmp_path / "failed-dialogs.txt").read_text("utf-8")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("people", ["name\nAda Quill\n", "name,phone,room\nAda Quill,12,Attic\nBo Quill,123,7\n"])
def test_a_site_with_only_a_staff_list_can_be_simulated(tmp_path, people):
    (tmp_path / "people.csv").write_text(people)
    [batch] = run(Experiment(tmp_path, [Condition(0, "cbqr")], dialogs=15), jobs=1)
    assert batch.tally.completion.mean > 0.7, batch.failures


@pytest.mark.parametrize("arguments", [("--audio", "--wer", 10), ("--noise", "hiss.wav")])
def test_options_that_make_no_sense_are_refused(arguments):
    with pytest.raises(UsherError, match="--wer"):
        simulate(*arguments)


def test_batches_add_up_to_the_statistics_of_the_whole():
    turns = {"heuristic": [5, 7, 9, 6, 8, 9], "cbqr": [3, 4, 5, 4, 6, 3]}
    results = Results()
    for relax, values in turns.items():
        for half in (values[:2], values[2:]):
            done, sample = Sample.of([1] * len(half)), Sample.of(half)
            results.add(Batch(Condition(0, relax), Tally(done, done, sample, sample), []))
    heuristic, cbqr = results.records()
    assert cbqr["turns_p"] == pytest.approx(stats.ttest_ind(*turns.values()).pvalue, rel=0.01)
    assert cbqr["turns_interval"] == pytest.approx(stats.ttest_1samp(turns["cbqr"], 0).confidence_interval(), abs=1e-4)
    assert cbqr["completion_interval"][0] < cbqr["completion"] == 1
    assert heuristic["turns_p"] is cbqr["completion_p"] is None
    assert "4.17 (2.94-5.39)‡" in table([heuristic, cbqr])
