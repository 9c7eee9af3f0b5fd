"""From a visitor's failure, through the report and a lesson, to the right answer after a restart."""

import re

import soundfile

from acoustics import said
from operating import site_in, usher
from serving_support import Client
from usher.speech.audio import RATE
from usher.visit_log.store import VisitLog
from usher_simulator.benchmarks.serving import serving

VISITS = ["where is Bobo", "where is Bobo", "/restart", "where is Bobo", "when are the bins \x1b\x07 collected"]
VISITS += ["/restart", "dig up Wei Chen", "where is the library", "/restart", "hello"]
RIGHT = ["room 203", "On Fridays.", "wei.chen@", "ground floor.\n"]


def test_what_was_taught_is_still_right_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setenv("USHER_STATE", str(tmp_path / "state"))
    site = site_in(tmp_path / "site", {"site.yml": "log_days: 30\n"})
    before = usher("chat", "--site", site, lines=VISITS).stdout
    assert "On Fridays." not in before and "wei.chen@" not in before and "can't find" in before

    report = usher("report", "--site", site).stdout
    # Whether the misread "dig up" counts as help differs from one training to the next.
    assert "4 visits, 7 turns" in report and re.search("[12] of the 3 who asked", report)
    assert '2  bobo  "where is Bobo"' in report
    assert "when are the bins" in report and "\x1b" not in report

    lessons = ["/next", "/name Wei Chen", "/next", "/answer On Fridays.", "/restart"]
    lessons += ["dig up Wei Chen", "/frame email", "where is the library", "/action tell_room"]
    taught = usher("teach", "--site", site, lines=lessons)
    assert (taught.returncode, taught.stderr) == (0, "")
    assert len(list(VisitLog(site).entries())) == 7

    after = usher("chat", "--site", site, lines=VISITS).stdout
    assert all(right in after for right in RIGHT) and "can't find" not in after


def test_piped_lines_go_on_after_a_refusal_and_then_fail():
    taught = usher("teach", lines=["/frame phone", "", "where is the library"])
    assert taught.returncode == 1
    assert "Say something" in taught.stderr and "G15" in taught.stdout


def test_talk_and_serve_share_a_log(tmp_path, monkeypatch, vosk_model):
    monkeypatch.setenv("USHER_STATE", str(tmp_path / "state"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-sound-card")
    site = site_in(tmp_path / "site", {"site.yml": "log_days: 1\n"})
    soundfile.write(tmp_path / "turn.wav", said("where is the library"), RATE)
    with serving("--site", str(site)) as server:
        Client(server).say("a.visitor@example.org", "where is the canteen")
        assert usher("talk", "--site", site, tmp_path / "turn.wav").returncode == 0
    served, spoken = (entry for _, entry in VisitLog(site).entries())
    assert "canteen" in served.heard and "library" in spoken.heard.lower()
    assert "a.visitor" not in served.model_dump_json()
