"""Runs the `usher` commands that the README and the docs show."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from talking import agent_for, fresh_conversation, say
from usher.cli.main import app
from usher_domain.files import DEMO_SITE

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [
    block for page in PAGES for block in re.findall(r"```(?:sh|console)\n(.*?)```", page.read_text("utf-8"), re.S)
]
COMMANDS = sorted({line for block in BLOCKS for line in re.findall(r"^(?:\$ )?usher ([a-z].*)", block, re.M)})
# These wait for visitors, run for minutes or need outside data or devices; their own tests run them.
ONLY_PARSED = re.compile(
    r"^(serve|actions|talk|evaluate frames|models)\b|--dialogs \d{3}|--robot|--actions-url|--cluster|--audio|DATA/"
)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_is_valid(line):
    command, words = get_command(app), shlex.split(line, comments=True)
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    options = {name for parameter in command.params for name in parameter.opts}
    assert {word for word in words if word.startswith("--")} <= options


@pytest.mark.parametrize("line", [line for line in COMMANDS if not ONLY_PARSED.search(line)])
def test_a_command_runs(line, tmp_path):
    agent_for()
    site = shutil.copytree(DEMO_SITE, tmp_path / "SITE")
    shutil.copy(DEMO_SITE / "people.csv", tmp_path / "staff.csv")
    with (site / "site.yml").open("a") as settings:
        settings.write("log_days: 7\n")
    command = [sys.executable, "-m", "usher", *shlex.split(line, comments=True)]
    result = subprocess.run(
        command, cwd=tmp_path, input="where is the library\n", capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stderr


def test_the_readmes_conversation_is_real():
    turns = re.findall(r"^you +(.*)\nusher +(.*)", PAGES[0].read_text("utf-8"), re.M)
    visit = fresh_conversation(agent_for())
    assert len(turns) > 3
    assert [(said, say(visit, said).text) for said, _ in turns] == turns


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([\w/.-]+\.\w+)(?:#[\w-]+)?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
