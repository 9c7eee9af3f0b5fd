from dataclasses import replace
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from buildings import RandomBuilding, small_site
from usher_domain.building import Passage, Person, Room, Site, Waypoint
from usher_domain.drawing import draw
from usher_domain.drawing.layout import Layout
from usher_domain.plan import Spot
from usher_domain.routes import Routes

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_it_shows_every_floor_and_room_and_nobody():
    shown = texts(draw(Routes(small_site(people=(Person("Ines Varga", room="03"),)))))
    assert {"Ground floor", "First floor", "Library", *small_site().rooms} <= set(shown)
    assert "Varga" not in " ".join(shown)


def test_a_route_shows_only_its_floors():
    routes = Routes(small_site())
    assert "First floor" not in texts(draw(routes, routes.route(routes.start, "02", False)))
    assert "First floor" in texts(draw(routes, routes.route(routes.start, "12", False)))


def test_the_robot_is_drawn_where_it_is():
    def robot_at(x):
        page = ElementTree.fromstring(draw(Routes(small_site()), robot=Spot("", "1", x, 0)))
        (robot,) = page.iterfind(".//*[@id='robot']")
        return float(robot.get("transform").removeprefix("translate(").split()[0])

    assert robot_at(20) - robot_at(10) == pytest.approx(10 * Layout(Routes(small_site())).pixels_a_metre, abs=0.2)


def test_a_large_floor_is_cropped_to_the_route_wherever_its_origin_lies():
    waypoints = {f"w{n}": Waypoint(f"w{n}", "0", 500_000 + 5 * n, 4_000_000) for n in range(40)}
    rooms = {f"r{id}": Room(f"r{id}", floor="0", x=at.x, y=at.y + 2) for id, at in waypoints.items()}
    links = [*pairwise(waypoints), *zip(waypoints, rooms, strict=True)]
    routes = Routes(Site("", (), rooms, waypoints, tuple(Passage(*ends) for ends in links), start="w20"))

    def view(route):
        return [
            float(n) for n in ElementTree.fromstring(draw(routes, route)).find(f".//{SVG}svg").get("viewBox").split()
        ]

    left, top, width, height = view(routes.route(routes.start, "rw23", False))
    door = Layout(routes).floor("0").rooms["rw23"]
    assert left < door.left < door.right < left + width < 10_000
    assert top < door.top < door.bottom < top + height
    assert width < view(None)[2] / 3


def test_names_stay_text():
    site = small_site(name='"><script>\x07')
    routes = Routes(replace(site, rooms=site.rooms | {"02": replace(site.rooms["02"], name='<a>&"\x1b')}))
    svg = draw(routes, routes.route(routes.start, "02", False), captioned=True)
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "g", "rect", "path", "circle", "text"}
    assert '"><script> ' in texts(svg)


def test_a_site_with_no_map_has_no_drawing():
    assert draw(Routes(Site(rooms={"1": Room("1", floor="0")}))) == ""


def test_rooms_with_no_path_or_no_coordinates_are_drawn_apart():
    site = small_site()
    rooms = site.rooms | {"07": Room("07", floor="0", x=3, y=9), "08": Room("08"), "09": Room("09")}
    site = replace(site, rooms=rooms, passages=(*site.passages, Passage("0c", "08"), Passage("0c", "09")))
    boxes = Layout(Routes(site)).floor("0").rooms
    assert {"07", "08", "09"} <= set(boxes)
    assert not any(one.touches(other) for one, other in combinations(boxes.values(), 2))


@pytest.mark.parametrize("seed", range(6))
def test_no_room_of_a_random_building_covers_another(seed):
    layout = Layout(Routes(RandomBuilding(seed).site))
    boxes = layout.floor("0").rooms.values()
    assert boxes
    assert not any(one.touches(other) for one, other in combinations(boxes, 2))
