"""The loops behind `usher talk`, and what they show."""

import asyncio
import shutil
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import typer

from usher.agent import Agent
from usher.cli.chatting import show_reply
from usher.downloads import voice_file, vosk_folder
from usher.speech.devices import SoundCard, open_speaker
from usher.speech.listener import Final, Interim
from usher.speech.session import SpokenSession
from usher.speech.speaker import Speaker
from usher.speech.voice import Voice
from usher.turn import Reply
from usher_domain.errors import UsherError
from usher_domain.words import printable


def converse(agent: Agent, model: Path | None, voice: Path | None, microphone: str | None, output: str | None) -> None:
    speaker = Speaker(Voice(voice_file(voice)).clauses)
    session = SpokenSession(agent, vosk_folder(model), speaker, _show)
    with closing(SoundCard(microphone, output, speaker.draw, _note)) as card, suppress(KeyboardInterrupt):
        _note(f"Listening. Ask for a person or a place in {agent.site.name or 'this building'}; Ctrl-C leaves.")
        asyncio.run(session.listen(card))
    speaker.hush()


def answer_recordings(
    agent: Agent, model: Path | None, voice: Path | None, files: list[Path], output: str | None
) -> None:
    try:
        open_speaker(output, bytes).close()
    except UsherError as error:
        if output:
            raise
        _note(f"{error} Replies are shown, not spoken.")
        session = SpokenSession(agent, vosk_folder(model), Speaker(lambda _: ()), _show)
        for file in files:
            asyncio.run(session.hear_recording(file))
        return
    speaker = Speaker(Voice(voice_file(voice)).clauses)
    session = SpokenSession(agent, vosk_folder(model), speaker, _show)
    with open_speaker(output, speaker.draw) as device:
        for file in files:
            asyncio.run(session.hear_recording(file))
            while device.running and speaker.busy:
                time.sleep(0.05)
        time.sleep(0.2)  # The sound card still holds the last word.


def _show(event: Interim | Final | Reply) -> None:
    if isinstance(event, Interim):
        if sys.stdout.isatty():
            words = printable(event.text)[8 - shutil.get_terminal_size().columns :]
            typer.secho(f"\r\x1b[Kyou    {words}" if words else "\r\x1b[K", dim=True, nl=False)
        return
    _show(Interim(""))
    if isinstance(event, Final):
        typer.echo(typer.style("you    ", bold=True) + (printable(event.hypotheses.text) or "(no speech)"))
    else:
        show_reply(event)


def _note(message: str) -> None:
    _show(Interim(""))
    typer.secho(printable(message), dim=True, err=True)
