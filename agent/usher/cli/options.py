"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

SiteOption = Annotated[
    Path | None, typer.Option("--site", metavar="DIR", help="The site's folder.", show_default="the demo building")
]
VoskModelOption = Annotated[
    Path | None, typer.Option("--vosk-model", envvar="USHER_VOSK_MODEL", metavar="DIR", help="A Vosk model's folder.")
]
RobotOption = Annotated[
    str | None,
    typer.Option("--robot", metavar="ws://HOST:PORT", help="A rosbridge server.", show_default="a simulated robot"),
]
ActionsUrlOption = Annotated[
    str | None,
    typer.Option("--actions-url", metavar="URL", help="A rasa-sdk action server.", show_default="in process"),
]
VoiceOption = Annotated[
    Path | None, typer.Option("--voice", envvar="USHER_VOICE", metavar="FILE", help="A Piper voice's .onnx file.")
]
