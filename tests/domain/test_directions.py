from dataclasses import replace

import pytest

from buildings import small_site
from usher_domain.building import Passage, Room, Waypoint
from usher_domain.directions import directions
from usher_domain.routes import Position, Routes


def told(to, site=None, origin=None, step_free=False):
    routes = Routes(site or small_site())
    return directions(routes, routes.route(origin or routes.start, to, step_free))


def with_room(room, linked_to):
    site = small_site()
    return replace(site, rooms=site.rooms | {room.code: room}, passages=(*site.passages, Passage(linked_to, room.code)))


@pytest.mark.parametrize(
    ("to", "text"),
    [
        ("02", "Go straight ahead for about 30 metres, past Reception. The Cafe is the first door on your right."),
        (
            "03",
            "Go straight ahead for about 20 metres, past Reception, and take the first left. "
            "Walk about 12 metres. Room 03 is the first door on your right.",
        ),
        (
            "11",
            "Go straight ahead for about 6 metres to the stairs. Take the stairs up to the first floor. "
            "The Library is just by the stairs.",
        ),
        ("0d", "Go straight ahead for about 30 metres, past Reception, to the lift."),
    ],
)
def test_wording(to, text):
    assert told(to) == text


def test_a_door_shows_the_way_off_a_landing():
    assert "first floor. With the Library on your left, walk" in told("13")


def test_a_long_way_has_a_walking_time():
    assert told("11", step_free=True).endswith("It takes about a minute.")


def test_the_visitor_is_told_which_way_they_face():
    assert told("02", origin=Position("0b", 90)).startswith("Facing Reception, turn right and walk")
    assert told("02", origin=Position("0c", 180)).startswith("Facing the way I am, turn around and walk")
    assert told("01", origin=Position("0b", 90)) == "Reception is straight ahead."
    assert told("01", origin=Position("0b", 270)) == "When you are facing the way I am, Reception is behind you."
    assert told("0d", origin=Position("0d", 0)) == "You are already at the lift."


def test_a_step_free_way_has_no_stairs_even_as_a_landmark():
    site = with_room(Room("09", "Stairwell B", floor="0", x=18, y=-1.5), "0c")
    assert "Stairwell B" in told("02", site)
    assert "stair" not in told("11", site, step_free=True).lower()


def test_a_plural_name_takes_are():
    assert "The Showers are the" in told("09", with_room(Room("09", "Showers", floor="0", x=18, y=-2), "0c"))


def test_no_side_is_made_up_for_a_door_with_no_coordinates():
    assert told("09", with_room(Room("09"), "0b")) == "Go straight ahead for about 6 metres. Room 09 is there."


def test_an_inner_room_is_reached_through_the_outer_one():
    text = told("09", with_room(Room("09", floor="0", x=6, y=8), "01"))
    assert "turn left. Walk about 5 metres, through Reception. Room 09 is straight ahead." in text


def test_a_few_steps_on_one_floor_are_mentioned():
    site = with_room(Room("09", floor="0", x=36, y=1.5), "top")
    waypoints = site.waypoints | {"top": Waypoint("top", "0", 36, 0)}
    site = replace(site, waypoints=waypoints, passages=(*site.passages, Passage("0d", "top", "stairs")))
    assert "to the stairs. Take the stairs. Room 09" in told("09", site)
