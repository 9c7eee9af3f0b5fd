"""The kiosk's WebSocket without a browser: speech, the robot's news and the limits."""

from contextlib import ExitStack

import pytest
import vobject
from websockets.exceptions import ConnectionClosed

from acoustics import joined, said
from rosbridge_stand_in import eventually
from usher.server.app import MOST_BYTES, MOST_PAGES
from usher.server.screen import vcard
from usher.speech.audio import to_pcm
from usher.turn import Card


def spoken(text, pause=2):
    return to_pcm(joined(0.6, said(text), pause))


def test_every_example_gets_a_real_answer(client):
    with client.page() as page:
        answers = [page.ask(example)["text"] for example in page.next("welcome")["examples"]]
    for answer, expected in zip(answers, ["G04", "G02", "8:30", "I can find"], strict=True):
        assert expected in answer


def test_details_add_up_on_one_card_and_go_with_the_subject(client):
    with client.page() as page:
        assert not page.ask("where is Wei Chen")["cards"][0]["code"]
        [card] = page.ask("and the phone number?")["cards"]
        assert (card["room"], card["phone"], card["email"]) == ("203", "+44 113 496 0327", "")
        [card] = page.ask("what is Lucy Chen's e-mail")["cards"]
        assert (card["title"], card["room"], card["phone"]) == ("Lucy Chen", "", "")
        page.next("map", floors=[])
        assert page.ask("where is Zebedee Quux")["cards"] == []


def test_a_contact_stays_text_in_its_vcard():
    card = Card("Zoë; O'Neil, Jr\nURL:x", "Clerk", phone="+44 1", email="zoe@example.org")
    contact = vobject.readOne(vcard(card))
    assert (contact.fn.value, contact.tel.value, contact.email.value) == (card.title, card.phone, card.email)
    assert "url" not in contact.contents


def test_an_arrival_comes_unasked(client):
    with client.page() as page:
        page.ask("take me to the parcel locker")
        arrival = page.next("reply")
    assert (arrival["heard"], "Parcel Locker" in arrival["text"]) == ("", True)


def test_a_page_that_goes_lets_go_of_the_robot(client):
    with client.page() as page:
        page.ask("take me to the canteen")
        assert "go_to" not in client.say("next", "take me to the library")[0].get("custom", {})
    eventually(lambda: client.say("next", "take me to the library")[0].get("custom", {}).get("go_to"))
    client.say("next", "/restart")


@pytest.mark.usefixtures("vosk_model", "voice_file")
class TestSpeech:
    def test_a_second_tap_ends_the_turn(self, client):
        with client.page() as page:
            page.send("listen")
            page.stream(spoken("where is the library", pause=0))
            page.send("done")
            assert "G15" in page.next("reply")["text"]
            assert page.next("audio")["bytes"] > 8000

    def test_text_is_answered_while_audio_waits_to_be_decoded(self, client):
        with client.page() as page:
            page.send("listen")
            page.stream(to_pcm(joined(6, said("where is the library"), 2)))
            assert page.ask("hello")["heard"] == "hello"
            assert "G15" in page.next("reply")["text"]

    def test_silence_closes_the_microphone(self, client):
        with client.page() as page:
            page.send("listen")
            page.stream(to_pcm(joined(9)))
            assert "didn't hear" in page.next("listened")["notice"]

    def test_without_a_tap_only_a_stop_is_heard(self, client):
        with client.page() as page:
            page.send("listen")
            page.stream(spoken("take me to the library"))
            page.next("robot", moving=True)
            page.stream(spoken("where is the toilet") + spoken("stop"))
            assert page.next("reply")["heard"] == "stop"
            page.next("robot", moving=False)

    def test_a_flood_of_audio_is_refused(self, client):
        with client.page() as page, pytest.raises(ConnectionClosed, match="seconds of audio"):
            for _ in range(1000):
                page.send("listen")
                page.socket.send(bytes(MOST_BYTES))
            page.next("never")


@pytest.mark.parametrize(
    ("message", "cause"),
    [("{", "Send audio"), ('{"type": "dance"}', "Send audio"), (bytes(MOST_BYTES + 1), "too big")],
    ids=["broken", "unknown", "large"],
)
def test_a_bad_message_closes_the_socket_with_its_cause(client, message, cause):
    with client.page() as page, pytest.raises(ConnectionClosed, match=cause):
        page.socket.send(message)
        page.next("never")


def test_pages_are_bounded(client):
    with ExitStack() as pages, pytest.raises(ConnectionClosed, match=f"{MOST_PAGES} kiosk pages"):
        for _ in range(MOST_PAGES + 1):
            pages.enter_context(client.page()).next("welcome")
