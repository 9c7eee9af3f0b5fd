"""`usher models`."""

import typer

from usher.cli.options import VoiceOption, VoskModelOption


def models(vosk_model: VoskModelOption = None, voice: VoiceOption = None) -> None:
    """Download every model now, for a robot that will be offline, and show where they are."""
    from usher import downloads

    typer.echo(f"Sentence encoder  {downloads.encoder_folder()}")
    typer.echo(f"Voice             {downloads.voice_file(voice)}")
    typer.echo(f"Speech model      {downloads.vosk_folder(vosk_model)}")
