"""Order, expiry, bounds and the robot among many senders, on a clock that the test turns."""

import asyncio
from dataclasses import replace

import pytest
from sanic import SanicException

from usher.agent import Agent
from usher.server import visitors
from usher.server.visitors import Senders

IDLE = 90


class Lobby:
    def __init__(self):
        self.now = 0.0
        self.agent = Agent.load(clock=lambda: self.now)
        self.senders = Senders(self.agent, IDLE)

    @property
    def robot(self):
        return self.agent.robot.status()

    def say(self, sender, text):
        return asyncio.run(self.senders.take(sender, text))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            asyncio.run(self.senders.tick())

    def remembers(self, sender):
        return "+44" in self.say(sender, "and the phone number?")[-1].text

    def stall_next_action(self):
        """Until the event is set, as a slow action server would."""
        release, actions = asyncio.Event(), self.agent.knowledge.actions
        stalls = [release]

        async def transport(call):
            if stalls:
                await stalls.pop().wait()
            return await actions.transport(call)

        object.__setattr__(self.agent.knowledge, "actions", replace(actions, transport=transport))
        return release


@pytest.fixture
def lobby():
    return Lobby()


def test_a_silent_sender_is_forgotten(lobby):
    lobby.say("early", "where is Wei Chen")
    lobby.wait(60)
    lobby.say("late", "where is Wei Chen")
    lobby.wait(40)
    assert len(lobby.senders) == 1
    assert lobby.remembers("late")
    assert not lobby.remembers("early")


def test_the_longest_silent_gives_way_unless_being_led(lobby, monkeypatch):
    monkeypatch.setattr(visitors, "MOST_SENDERS", 3)
    lobby.say("led", "take me to the canteen")
    for sender in "abc":
        lobby.say(sender, "where is Wei Chen")
    assert len(lobby.senders) == 3
    assert lobby.robot.destination == "212"
    assert lobby.remembers("b")
    assert not lobby.remembers("a")


def test_one_holds_the_robot_and_anybody_stops_it(lobby):
    assert lobby.say("a", "take me to the canteen")[-1].go_to == "212"
    assert lobby.say("b", "take me to the library")[-1].go_to is None
    lobby.say("b", "/restart")
    assert lobby.robot.destination == "212"
    assert lobby.say("c", "stop")[-1].stop
    assert not lobby.robot.moving


def test_a_long_trip_is_not_idleness_and_its_end_goes_to_the_holder(lobby):
    lobby.say("a", "take me to the canteen")
    while lobby.robot.moving:
        lobby.wait(1)
    assert lobby.now > IDLE
    lobby.wait(IDLE - 5)
    assert len(lobby.say("b", "hello")) == 1
    assert [reply.frames for reply in lobby.say("a", "thank you")] == [("arrived",), ("thank",)]
    lobby.wait(IDLE + 1)
    assert lobby.robot.position == lobby.agent.routes.start


def test_a_robot_halted_on_its_way_home_waits_for_whoever_halted_it(lobby):
    lobby.say("bystander", "hello")
    lobby.say("a", "take me to the canteen")
    lobby.wait(IDLE - 5)
    lobby.say("a", "stop")
    lobby.say("a", "goodbye")
    lobby.wait(2)
    assert lobby.say("b", "stop")[-1].stop
    halted = lobby.robot
    lobby.wait(20)
    assert lobby.robot == halted
    lobby.wait(IDLE)
    assert lobby.robot.position == lobby.agent.routes.start


def test_a_flood_is_refused_but_never_its_stop(lobby, monkeypatch):
    monkeypatch.setattr(visitors, "MOST_TURNS_AT_ONCE", 1)
    lobby.say("a", "take me to the canteen")
    with pytest.raises(SanicException) as refusal:
        lobby.say("a", "hello")
    assert refusal.value.status_code == 429
    assert lobby.say("b", "hello")
    assert lobby.say("a", "stop")[-1].stop
    lobby.wait(1)
    assert lobby.say("a", "hello")


def test_a_senders_turns_keep_their_order_while_others_go_on(lobby):
    async def run():
        release = lobby.stall_next_action()
        turns = asyncio.gather(*(lobby.senders.take("a", text) for text in ("where is Wei Chen", "phone number?")))
        await asyncio.sleep(0)
        assert "G15" in (await lobby.senders.take("b", "where is the library"))[-1].text
        release.set()
        return await turns

    assert "0327" in asyncio.run(run())[1][-1].text


def test_a_stop_overtakes_a_stalled_turn_which_then_moves_nothing(lobby):
    async def run():
        await lobby.senders.take("a", "take me to the canteen")
        release = lobby.stall_next_action()
        change = asyncio.create_task(lobby.senders.take("a", "take me to the library"))
        await asyncio.sleep(0)
        assert (await lobby.senders.take("a", "stop"))[-1].stop
        release.set()
        await change

    asyncio.run(run())
    assert not lobby.robot.moving
