"""`usher talk`."""

from pathlib import Path
from typing import Annotated

import typer

from usher.cli.options import ActionsUrlOption, RobotOption, SiteOption, VoiceOption, VoskModelOption

DeviceOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Part of the device's name.", show_default="the system's")
]


def talk(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Recordings to hear instead, one turn each.")
    ] = None,
    site: SiteOption = None,
    microphone: DeviceOption = None,
    speaker: DeviceOption = None,
    list_devices: Annotated[bool, typer.Option("--list-devices", help="Show the microphones and speakers.")] = False,
    voice: VoiceOption = None,
    vosk_model: VoskModelOption = None,
    robot: RobotOption = None,
    actions_url: ActionsUrlOption = None,
) -> None:
    """Ask aloud, and hear the answer."""
    from usher.speech.devices import SoundCard

    if list_devices:
        _list_devices()
        return
    if not files:
        SoundCard(microphone, speaker, bytes, print).close()  # Find a missing device before any download or training.

    from usher.agent import Agent
    from usher.cli import talking

    with Agent.load(site, robot_url=robot, actions_url=actions_url) as agent:
        agent.open_to_visitors()
        if files:
            talking.answer_recordings(agent, vosk_model, voice, files, speaker)
        else:
            talking.converse(agent, vosk_model, voice, microphone, speaker)


def _list_devices() -> None:
    from usher.speech.devices import device_names
    from usher_domain.words import printable

    for kind in ("microphone", "speaker"):
        typer.secho(f"{kind.capitalize()}s", bold=True)
        for name in device_names(kind) or ["none"]:
            typer.echo(f"  {printable(name)}")
