from dataclasses import replace

import pytest

from buildings import Clock, small_site, without
from usher.robot.simulated import PACE, SimulatedRobot
from usher.turn import Event
from usher_domain.building import Passage, Room, Site
from usher_domain.routes import Position, Routes


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def robot(clock):
    """19 metres along the 30 to the cafe."""
    robot = SimulatedRobot(Routes(small_site()), clock)
    robot.go("02", step_free=False)
    clock.now = 19 / PACE
    return robot


def test_it_walks_in_real_time_and_arrives_once_facing_the_door(robot, clock):
    status = robot.status()
    assert (status.destination, status.moving, status.position.node, robot.outcomes()) == ("02", True, "0c", [])
    assert (status.x, status.metres_left) == pytest.approx((19, 11))
    clock.now = 31 / PACE
    assert [robot.outcomes(), robot.outcomes()] == [[Event.ARRIVED], []]
    assert (robot.status().position, robot.status().moving) == (Position("0d", -90), False)


def test_it_stays_where_it_was_halted_and_goes_on_from_there(robot, clock):
    robot.cancel()
    clock.now += 1000
    assert (robot.status().position, robot.status().moving, robot.outcomes()) == (Position("0c", 0), False, [])
    robot.go("03", step_free=False)
    assert robot.status().metres_left == pytest.approx(12)


def test_an_unread_arrival_is_not_taken_for_the_next_trips(robot, clock):
    clock.now += 1000
    robot.go("11", step_free=True)
    assert robot.outcomes() == []
    clock.now += 1000
    assert (robot.outcomes(), robot.status().floor) == ([Event.ARRIVED], "1")


def test_it_drives_home_with_no_destination_and_no_outcome(robot, clock):
    robot.go_home()
    assert (robot.status().moving, robot.status().destination) == (True, None)
    clock.now += 1000
    assert (robot.status().position, robot.outcomes()) == (Position("0a", 0), [])


def test_reset_puts_it_at_the_start(robot):
    robot.reset()
    assert (robot.status().position, robot.status().moving) == (Position("0a", 0), False)


def test_it_carries_on_after_a_reload_that_renames_its_waypoint(robot):
    site = small_site()
    waypoints = site.waypoints | {"new": replace(site.waypoints["0c"], id="new")}
    passages = [Passage(*("new" if end == "0c" else end for end in (p.start, p.end)), p.kind) for p in site.passages]
    robot.use(Routes(replace(site, waypoints=waypoints, passages=tuple(passages))))
    assert (robot.status().position.node, robot.status().destination) == ("new", "02")


def test_a_reload_that_removes_the_way_blocks_it(robot):
    robot.use(Routes(small_site(passages=())))
    assert (robot.outcomes(), robot.status().moving) == ([Event.BLOCKED], False)


def test_it_cannot_reach_what_has_no_route():
    assert not SimulatedRobot(Routes(Site(rooms={"1": Room("1")}))).can_reach("1", False)
    robot = SimulatedRobot(Routes(without(small_site(), "lift")))
    assert [robot.can_reach("11", step_free) for step_free in (False, True)] == [True, False]
