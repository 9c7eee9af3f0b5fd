"""The loop behind `usher teach`, for a terminal or for piped lines."""

import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import typer
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from usher.agent import Agent
from usher.cli.chatting import piped_lines, show_reply
from usher.teaching.commands import COMMANDS, Commands
from usher.teaching.teacher import Teacher
from usher.turn import Reply
from usher_domain.errors import UsherError
from usher_domain.words import printable

_MOST_COMPLETIONS = 50


def teach_in_terminal(agent: Agent) -> bool:
    """Whether all went well. A refusal counts against that only in piped lines, where nobody could try again."""
    commands, is_typed, refused = Commands(Teacher(agent)), sys.stdin.isatty() and sys.stdout.isatty(), False
    with asyncio.Runner() as runner:
        for line in filter(None, map(str.strip, _typed_lines(commands) if is_typed else piped_lines())):
            if not is_typed:
                typer.echo(typer.style("you    ", bold=True) + printable(line))
            try:
                shown = runner.run(commands.take(line))
            except (UsherError, OSError) as error:
                refused = True
                cause = f"{error}. Teaching needs a site that it can write to." if isinstance(error, OSError) else error
                typer.secho(f"       {printable(str(cause))}", fg="red", err=True)
                continue
            for note in shown.notes:
                typer.echo(f"       {printable(note)}")
            show_reply(Reply(text=shown.reply or ""))
    return is_typed or not refused


def _typed_lines(commands: Commands) -> Iterator[str]:
    typer.echo("Talk as a visitor would. If a reply is wrong, correct it. Ctrl-D leaves.")
    for command, purpose in COMMANDS.items():
        typer.secho(f"  {command:9}{purpose}", dim=True)
    session: PromptSession[str] = PromptSession([("bold", "you    ")], completer=_Completer(commands))
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield session.prompt()


class _Completer(Completer):
    def __init__(self, commands: Commands) -> None:
        self._commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        command, space, rest = document.text_before_cursor.partition(" ")
        if not space:
            known = (one for one in COMMANDS if command and one.startswith(command))
            yield from (Completion(one, -len(command), display_meta=COMMANDS[one]) for one in known)
            return
        begun = re.split("=" if command == "/name" else "[ ,+]", rest)[-1].lstrip()
        fitting = (one for one in self._commands.completions(command) if begun.lower() in one.lower())
        yield from (Completion(printable(one), -len(begun)) for one in islice(fitting, _MOST_COMPLETIONS))
