"""`usher serve`."""

import re
import signal
import socket
import ssl
from pathlib import Path
from typing import Annotated

import typer

from usher.cli.options import ActionsUrlOption, RobotOption, SiteOption, VoiceOption, VoskModelOption
from usher_domain.errors import UsherError


def serve(
    site: SiteOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on. Any but loopback needs a token.")] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option(envvar="USHER_TOKEN", help="The secret that every request must then give.")
    ] = None,
    cors: Annotated[
        list[str] | None, typer.Option(metavar="ORIGIN", help="Another web origin that may call. May be repeated.")
    ] = None,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve HTTPS with this PEM file's certificate and key.")
    ] = None,
    idle: Annotated[float, typer.Option(min=1, metavar="SECONDS", help="The silence that ends a visit.")] = 90,
    robot: RobotOption = None,
    actions_url: ActionsUrlOption = None,
    vosk_model: VoskModelOption = None,
    voice: VoiceOption = None,
) -> None:
    """Serve the kiosk page, Rasa's REST channel, and speech over a WebSocket."""
    from usher.agent import Agent
    from usher.server.access import Access, is_loopback
    from usher.server.app import create_app
    from usher.server.speech import Speech

    if not token and not is_loopback(host):
        raise UsherError(f"Others could reach {host or 'every address'}, so set a secret with USHER_TOKEN or --token.")
    access, tls = Access(token, tuple(map(_origin, cors or ()))), _tls(certificate) if certificate else None
    with _bound(host, port) as listener, Agent.load(site, robot_url=robot, actions_url=actions_url) as agent:
        app = create_app(agent.open_to_visitors(), Speech(agent, vosk_model, voice), access, idle)
        shown = f"[{host}]" if ":" in host else host
        address = f"{'https' if tls else 'http'}://{shown}:{listener.getsockname()[1]}/"

        @app.after_server_start
        async def announce(*_: object) -> None:
            if hasattr(signal, "SIGHUP"):  # A closed terminal must halt the robot too.
                app.loop.add_signal_handler(signal.SIGHUP, signal.raise_signal, signal.SIGTERM)
            typer.echo(f"Serving at {address}{'?token=TOKEN' if token else ''}  Ctrl-C stops.")

        app.run(sock=listener, ssl=tls, single_process=True, motd=False, access_log=False, backlog=1024)


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise UsherError(f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port.") from error
    return listener


def _origin(text: str) -> str:
    origin = re.match(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?(?=/|$)", text.lower())
    if not origin:
        raise UsherError(f"--cors takes one origin, such as https://intranet.example.org, not {text!r}.")
    return origin[0]


def _tls(file: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(file)
    except OSError as error:
        raise UsherError(
            f"Cannot use {file}. --certificate names one PEM file with the key and certificate."
        ) from error
    return context
