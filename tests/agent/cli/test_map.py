import pytest
from typer.testing import CliRunner

from usher.cli.main import app
from usher_domain.errors import UsherError


def usher_map(*arguments):
    assert CliRunner().invoke(app, ["map", *map(str, arguments)], catch_exceptions=False).exit_code == 0


@pytest.fixture
def site(tmp_path):
    rooms = """room,name,type,floor,aliases,x,y
A1,East Studio,studio,0,the den,9,2
A2,,toilet,0,,9,-2
A3,,toilet,0,,0,2
A4,Lumber Room,,0,,,
B1,West Studio,studio,1,,9,2
"""
    (tmp_path / "rooms.csv").write_text(rooms)
    (tmp_path / "waypoints.csv").write_text("id,floor,x,y\np,0,0,0\nq,0,9,0\nr,1,9,0\n")
    (tmp_path / "paths.csv").write_text("from,to,kind\np,q,\nq,A1,\nq,A2,\np,A3,\nq,r,stairs\nr,B1,\n")
    (tmp_path / "site.yml").write_text("start: p\n")
    return tmp_path


@pytest.mark.parametrize(
    ("room", "code"), [("a1", "A1"), ("Room A1", "A1"), ("EAST studio", "A1"), ("The Den", "A1"), ("toilet", "A3")]
)
def test_a_room_by_code_name_alias_or_type(site, room, code):
    usher_map("--site", site, room, "-o", site / "way.svg")
    assert code in (site / "way.svg").read_text().partition("aria-label")[2].partition(" font-family")[0]


def test_the_demo_as_png(tmp_path):
    usher_map("G01", "-o", tmp_path / "way.PNG")
    assert (tmp_path / "way.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "file", "message"),
    [
        (["Z9"], "way.svg", "No room is called 'Z9'"),
        ([""], "way.svg", "No room is called ''"),
        (["A4"], "way.svg", "No path leads from the start to the Lumber Room"),
        (["B1", "--step-free"], "way.svg", "no step-free way"),
        ([], "way.pdf", r"\.svg or \.png"),
        ([], "rooms.csv/way.svg", "Cannot write"),
    ],
)
def test_mistakes_get_a_message(site, arguments, file, message):
    with pytest.raises(UsherError, match=message):
        usher_map("--site", site, *arguments, "-o", site / file)


def test_a_site_with_no_map_says_so(tmp_path):
    (tmp_path / "rooms.csv").write_text("room\n1\n")
    with pytest.raises(UsherError, match="no map"):
        usher_map("--site", tmp_path, "-o", tmp_path / "way.svg")
