"""`usher chat`."""

from typing import Annotated, Literal

import typer

from usher.cli.options import ActionsUrlOption, RobotOption, SiteOption, VoskModelOption


def chat(
    site: SiteOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Answer each input line with one line of JSON.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Show how each reply came about.")] = False,
    relax: Annotated[
        Literal["cbqr", "paper", "heuristic", "none"],
        typer.Option(help="How to relax a query that no example matches."),
    ] = "cbqr",
    features: Annotated[
        Literal["default", "words"], typer.Option(help="The classifier's input; words needs no download.")
    ] = "default",
    robot: RobotOption = None,
    actions_url: ActionsUrlOption = None,
    vosk_model: VoskModelOption = None,
) -> None:
    """Ask by typing. /restart begins a new visitor, and /wav FILE takes the turn from a recording."""
    from usher.agent import Agent
    from usher.cli.chatting import Chat, chat_in_json, chat_in_terminal

    with Agent.load(site, robot_url=robot, actions_url=actions_url, features=features, relax=relax) as agent:
        (chat_in_json if as_json else chat_in_terminal)(Chat(agent.open_to_visitors(), vosk_model, explain))
