"""What is logged, for how long, and what a kill or a second process does to it."""

import stat
import subprocess
import sys
from datetime import date, timedelta

import pytest

from operating import site_in, snapshot, visitor
from rosbridge_stand_in import eventually
from usher.agent import Agent
from usher.visit_log import store
from usher.visit_log.store import Entry, VisitLog

ENTRY = Entry(visit="v", heard="hello", frames=(), actions=(), outcome="social")
WRITER = """
import itertools, pathlib, sys
from usher.visit_log.store import Entry, VisitLog
log = VisitLog(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    log.append(Entry(visit=sys.argv[2], heard=str(number), frames=(), actions=(), outcome="social"), 30)
"""


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("USHER_STATE", str(tmp_path / "state"))
    return tmp_path / "state"


@pytest.fixture
def agent(tmp_path):
    return Agent.load(site_in(tmp_path / "site", {"site.yml": "log_days: 30\n"})).open_to_visitors()


def logged(log):
    return [entry for _, entry in log.entries()]


def test_nothing_is_stored_by_default(state):
    visitor(Agent.load().open_to_visitors())("where is Wei Chen")
    assert not state.exists()


def test_the_log_is_private_and_outside_the_site_and_holds_no_reply(agent):
    untouched = snapshot(agent.folder)
    assert "0327" in visitor(agent)("what is Wei Chen's phone").text
    [file] = agent.log.folder.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]
    assert "496 0327" not in file.read_text()
    assert snapshot(agent.folder) == untouched


def test_each_turn_has_its_outcome(agent):
    expected = {
        "hello": ("social", ""),
        "where is the library": ("answered", ""),
        "when are you open": ("answered", ""),
        "where is David Evans": ("asked_back", ""),
        "where is Bobo Blip": ("unknown_person", "bobo blip"),
        "where is the sauna": ("unknown_place", "sauna"),
        "what is Yuki Tanabe's phone number": ("no_detail", "phone of Yuki Tanabe"),
        "who won the football last night": ("no_answer", ""),
    }
    for text in expected:
        visitor(agent)(text)
    assert {entry.heard: (entry.outcome, entry.about) for entry in logged(agent.log)} == expected


def test_a_goodbye_ends_the_visit_in_the_log(agent):
    list(map(visitor(agent), ["hello", "goodbye", "hello \ud800\n"]))
    first, second, third = (entry.visit for entry in logged(agent.log))
    assert first == second != third


def test_a_hidden_person_is_logged_like_a_stranger(agent):
    for name in ("Rosalind Achterberg", "Rosamund Winterberg"):
        visitor(agent)(f"what is the phone number of {name}")
    hidden, stranger = (entry.model_dump(exclude={"visit", "heard", "about"}) for entry in logged(agent.log))
    assert hidden == stranger


def test_a_log_that_cannot_be_written_costs_no_reply_and_is_reported_once(agent, state, caplog):
    state.write_text("A file in the folder's place.")
    ask = visitor(agent)
    assert all("G15" in ask("where is the library").text for _ in range(2))
    assert caplog.text.count("USHER_STATE") == 1


def test_a_full_day_is_reported_and_grows_no_further(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(store, "MOST_BYTES_A_DAY", 10)
    log = VisitLog(tmp_path)
    for _ in range(3):
        log.append(ENTRY, 30)
    assert logged(log) == [ENTRY]
    assert "No more is logged" in caplog.text


def test_a_line_cut_anywhere_loses_only_itself(tmp_path):
    log = VisitLog(tmp_path)
    log.append(ENTRY, 30)
    [file] = log.folder.iterdir()
    line = file.read_bytes()
    for cut in range(len(line)):
        file.write_bytes(line + line[:cut])
        log.append(ENTRY, 30)
        assert logged(log) == [ENTRY, ENTRY]


def test_two_processes_that_are_killed_leave_every_earlier_entry(tmp_path):
    log = VisitLog(tmp_path)
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, name]) for name in "ab"]
    try:
        eventually(lambda: {entry.visit for entry in logged(log)} == {"a", "b"})
    finally:
        for writer in writers:
            writer.kill()
            writer.wait()
    entries = logged(log)
    for name in "ab":
        numbers = [int(entry.heard) for entry in entries if entry.visit == name]
        assert numbers == list(range(len(numbers)))


@pytest.mark.parametrize(("period", "ages_left"), [(7, [0, 6]), (2, [0]), (90, [0, 6]), (0, [0, 6])])
def test_files_expire_by_their_own_period_or_a_shorter_one(tmp_path, period, ages_left):
    site = site_in(tmp_path / "site", {"site.yml": f"log_days: {period}\n"})
    logs = [VisitLog(site), VisitLog(tmp_path / "a site that is gone")]
    for log in logs:
        log.folder.mkdir(parents=True)
        for age in (0, 6, 7):
            (log.folder / f"{date.today() - timedelta(age)}.keep-7.jsonl").write_text(ENTRY.model_dump_json())
    Agent.load(site).open_to_visitors()
    assert [sorted((date.today() - day).days for day, _ in log.entries()) for log in logs] == [ages_left, [0, 6]]


def test_a_running_agent_prunes_when_the_day_changes(agent, monkeypatch):
    visitor(agent)("hello")
    monkeypatch.setattr(store, "date", type("Later", (date,), {"today": lambda: date.today() + timedelta(30)}))
    agent.refresh()
    assert not list(agent.log.folder.iterdir())
