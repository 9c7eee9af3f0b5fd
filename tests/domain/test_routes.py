from dataclasses import replace
from itertools import pairwise, product

import networkx
import pytest

from buildings import RandomBuilding, small_site, without
from usher_domain.building import Passage, Room, Site, Waypoint
from usher_domain.routes import Position, Routes


def way(site, to, step_free=False):
    routes = Routes(site)
    return routes.route(routes.start, to, step_free)


def with_passages(site, *passages):
    return replace(site, passages=(*site.passages, *passages))


def test_a_floor_counts_as_ten_metres():
    assert way(small_site(), "11").metres == 6 + 10 + 1.5


def test_step_free_routes_take_the_lift_or_do_not_exist():
    assert {leg.kind for leg in way(small_site(), "11", step_free=True).legs} == {"corridor", "lift"}
    assert way(without(small_site(), "lift"), "11", step_free=True) is None


def test_of_equal_walks_the_stairs_win_except_from_the_lift():
    routes = Routes(small_site())
    assert "stairs" in {leg.kind for leg in routes.route(routes.start, "12", False).legs}
    assert routes.route(Position("0d", 0), "11", False).legs[0].kind == "lift"


def test_a_room_is_cut_through_only_if_there_is_no_other_way():
    short_cut = with_passages(small_site(), Passage("01", "0n"))
    assert "01" not in [spot.node for spot in way(short_cut, "03").spots]
    only_way = replace(short_cut, passages=tuple(p for p in short_cut.passages if p != Passage("0c", "0n")))
    assert "01" in [spot.node for spot in way(only_way, "03").spots]


def test_a_door_linked_further_along_is_reached_from_in_front():
    site = with_passages(small_site(), Passage("0d", "09"))
    route = way(replace(site, rooms=site.rooms | {"09": Room("09", floor="0", x=21, y=-2)}), "09")
    assert (route.spots[-2].x, route.spots[-2].y, route.metres) == pytest.approx((21, 0, 23))


def test_a_door_beside_its_waypoint_stays_there_though_a_slanting_corridor_passes_closer():
    site = with_passages(small_site(), Passage("0c", "spur"), Passage("0c", "09"))
    waypoints = site.waypoints | {"spur": Waypoint("spur", "0", 22, -6)}
    site = replace(site, waypoints=waypoints, rooms=site.rooms | {"09": Room("09", floor="0", x=18, y=-2)})
    assert way(site, "09").spots[-2].node == "0c"


def test_of_equal_walks_the_one_with_one_turn_is_chosen():
    places = list(product(range(5), repeat=2))
    waypoints = {f"{x}{y}": Waypoint(f"{x}{y}", "0", 3.3 * x, 2.9 * y) for x, y in places}
    links = [(f"{x}{y}", end) for x, y in places for end in (f"{x + 1}{y}", f"{x}{y + 1}") if end in waypoints]
    routes = Routes(Site(waypoints=waypoints, passages=tuple(Passage(*ends) for ends in links)))
    for start, end in [("00", "44"), ("40", "04"), ("44", "01")]:
        bearings = [round(leg.start.bearing(leg.end)) for leg in routes.route(Position(start, 0), end, False).legs]
        assert sum(one != other for one, other in pairwise(bearings)) == 1


def test_nearest_is_by_walking_with_unreachable_rooms_last():
    site = small_site()
    routes = Routes(replace(site, rooms=site.rooms | {"09": Room("09", floor="0", x=1, y=1)}))
    assert routes.nearest(routes.start, ["09", "02", "11"], False) == ["11", "02", "09"]
    assert routes.nearest(routes.start, ["09", "11", "02"], True) == ["02", "11", "09"]


def test_with_no_map_nearest_goes_by_floor_then_order():
    floors = {"a": "", "b": "3", "c": "1", "d": "-1", "e": "0"}
    routes = Routes(Site(rooms={code: Room(code, floor=floor) for code, floor in floors.items()}))
    assert routes.nearest(routes.start, floors, False) == list("ecdba")
    assert routes.route(routes.start, "b", False) is None


def test_a_site_with_no_start_begins_facing_its_help_desk_or_on_the_ground():
    site = small_site(start="")
    assert Routes(replace(site, help_desk=site.rooms["02"])).start == Position("0d", -90)
    assert Routes(replace(site, passages=site.passages[::-1])).floor_of(Routes(site).start.node) == "0"


def test_a_waypoint_can_have_both_a_lift_and_stairs():
    routes = Routes(with_passages(small_site(), Passage("0d", "1d", "stairs")))
    assert [room.type for room in routes.landings.values() if (room.floor, room.x) == ("0", 30)] == ["lift", "stairs"]
    assert all(routes.route(routes.start, code, True) for code in routes.landings)


@pytest.mark.parametrize("seed", range(20))
def test_routes_are_as_short_as_the_building_allows(seed):
    building = RandomBuilding(seed)
    routes, graph = Routes(building.site), networkx.Graph()
    for node, ends in [*building.ways.items(), *building.doors.items()]:
        graph.add_weighted_edges_from((node, end, abs(building.at[node][1] - building.at[end][1])) for end in ends)
    graph.add_weighted_edges_from((p.start, p.end, 10) for p in building.site.passages if p.kind != "corridor")
    shortest = networkx.single_source_dijkstra_path_length(graph, routes.start.node)
    found = {code: route.metres for code in building.site.rooms if (route := routes.route(routes.start, code, False))}
    assert found == pytest.approx({code: shortest[code] for code in building.site.rooms if code in shortest}, abs=0.1)
