"""`usher map`: the floors, or the way to a room, as a picture."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from usher.cli.options import SiteOption
from usher_domain.building import Room
from usher_domain.errors import UsherError
from usher_domain.files import DEMO_SITE, write_atomically
from usher_domain.words import words

if TYPE_CHECKING:
    from usher_domain.routes import Route, Routes

_ROOMS_LISTED = 8


def draw_map(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .svg or .png file to write.")],
    room: Annotated[
        str | None, typer.Argument(metavar="[ROOM]", help="A code, name, alias or type.", show_default="all floors")
    ] = None,
    site: SiteOption = None,
    step_free: Annotated[bool, typer.Option("--step-free", help="Use no stairs.")] = False,
) -> None:
    """Draw the floors, or the way to a room."""
    from usher_domain.drawing import draw
    from usher_domain.drawing.png import to_png
    from usher_domain.routes import Routes
    from usher_domain.site_reader import read_site

    suffix = output.suffix.lower()
    if suffix not in (".svg", ".png"):
        raise UsherError(f"Cannot tell which format {output} should be. End its name in .svg or .png.")
    routes = Routes(read_site(site or DEMO_SITE))
    svg = draw(routes, None if room is None else _route(routes, room, step_free), captioned=True)
    if not svg:
        raise UsherError("This site has no map. Give its rooms a floor, x and y, and add waypoints.csv and paths.csv.")
    try:
        write_atomically(output, to_png(svg) if suffix == ".png" else svg.encode())
    except OSError as error:
        raise UsherError(f"Cannot write {output}: {error.strerror}.") from error


def _route(routes: "Routes", asked: str, step_free: bool) -> "Route":
    from usher_domain.naming import room_name

    code = routes.nearest(routes.start, _codes(routes, asked), step_free)[0]
    if route := routes.route(routes.start, code, step_free):
        return route
    name = room_name(routes.place(code))
    if routes.route(routes.start, code, False):
        raise UsherError(f"There is no step-free way to {name}. Leave out --step-free for the way by the stairs.")
    raise UsherError(f"No path leads from the start to {name}. Add one to paths.csv.")


def _codes(routes: "Routes", asked: str) -> list[str]:
    """The rooms that would do equally well."""
    from usher_domain.finding.finder import Finder

    rooms = routes.site.rooms
    code = asked.strip().casefold()
    if codes := [known for known in rooms if known.casefold() in (code, code.removeprefix("room "))]:
        return [asked] if asked in rooms else codes
    said = words(asked)
    finder = Finder(routes.site, routes.landings.values())
    match = finder.place(said) or finder.place_by_part(said) if said else None
    if match is None:
        raise UsherError(f"No room is called {asked!r}. Give a code, name, alias or type from rooms.csv.")
    codes = [room.code for room in match.options if isinstance(room, Room)]
    if match.outcome == "several":
        listed = ", ".join(f"{code} ({routes.place(code).name})" for code in codes[:_ROOMS_LISTED])
        raise UsherError(f"{asked!r} fits several rooms. Give the code of one, such as {listed}.")
    return codes
