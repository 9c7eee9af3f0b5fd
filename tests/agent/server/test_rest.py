"""Rasa's protocol, its limits and who may use it, against a real server."""

import json
import socket
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from rosbridge_stand_in import eventually
from serving_support import WEBHOOK
from usher.server.app import MOST_BYTES, MOST_CONNECTIONS

GO = {"sender": "outsider", "message": "take me to the canteen"}


def test_a_button_answers_the_question(client):
    [question] = client.say("buttons", "what is David Evans's phone number")
    assert question["recipient_id"] == "buttons"
    assert [button["title"] for button in question["buttons"]] == ["David Evans of Planning", "David Evans of Finance"]
    [answer] = client.say("buttons", question["buttons"][1]["payload"])
    assert "+44 113 496 0378" in answer["text"]
    assert answer["custom"]["cards"][0]["phone"] == "+44 113 496 0378"
    assert "david.evans2" not in json.dumps(answer)


def test_senders_are_apart_and_restart_forgets(client):
    client.say("a", "where is Wei Chen")
    client.say("b", "where is Lucy Chen")
    assert "0327" in client.text("a", "and the phone number?")
    assert client.say("b", "/restart") == []
    assert "+44" not in client.text("b", "and the phone number?")


@pytest.mark.parametrize(("body", "sender"), [({}, "default"), ({"sender": 7, "metadata": {"a": 1}}, "7")])
def test_the_sender_is_as_optional_as_in_rasa(client, body, sender):
    [answer] = client.call("POST", WEBHOOK, data=json.dumps(body | {"message": "hello"})).json()
    assert answer.keys() == {"recipient_id", "text"}
    assert answer["recipient_id"] == sender


def test_streams_one_message_a_line(client):
    response = client.call("POST", WEBHOOK + "?stream=true", json={"sender": "stream", "message": "hello"})
    assert [json.loads(line)["recipient_id"] for line in response.text.splitlines()] == ["stream"]


@pytest.mark.parametrize("path", ["/health", "/webhooks/rest/"])
def test_status(client, path):
    assert client.call("GET", path).json() == {"status": "ok"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("🙂 Where is  Chloé Marchand’s office?", ["Chloé Marchand"]),
        ("phone of Michael O'Rourke and Ji-woo Park", ["Michael O'Rourke", "Ji-woo Park"]),
        ("where is Lars Østergaard", ["Lars Østergaard"]),
        ("where is lost & found", ["lost & found"]),
        ("", []),
    ],
)
def test_parse_points_at_the_names_as_typed(client, text, values):
    parsed = client.call("POST", "/model/parse", json={"text": text}).json()
    assert parsed["text"] == text
    assert [text[one["start"] : one["end"]] for one in parsed["entities"]] == values
    assert [one["value"] for one in parsed["entities"]] == values


def test_parse_ranks_intents(client):
    parsed = client.call("POST", "/model/parse", json={"text": "what is Wei Chen's phone number"}).json()
    confidences = [one["confidence"] for one in parsed["intent_ranking"]]
    assert parsed["intent"]["name"] == "ask+phone"
    assert parsed["intent_ranking"][0] == parsed["intent"]
    assert len(confidences) == 10
    assert confidences == sorted(confidences, reverse=True)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text(max_size=30))
def test_any_text_gets_an_answer(client, text):
    assert all(one["recipient_id"] == f"any {text}" for one in client.say(f"any {text}", f"where is {text}"))
    assert client.call("POST", "/model/parse", json={"text": f"where is {text}"}).status_code == 200


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        (b"", 400, "Invalid JSON"),
        (b"\xff\xfe", 400, "Invalid JSON"),
        (b"[" * 20_000, 400, "Invalid JSON"),
        (b'{"message": "\\ud800"}', 400, "Invalid JSON"),
        (b"[]", 400, "object"),
        (b'{"sender": "a"}', 400, "`message`"),
        (b'{"message": ["a"]}', 400, "`message`"),
        (b'{"message": "hi", "sender": "%s"}' % (b"x" * 300), 400, "`sender`"),
        (b" " * (MOST_BYTES + 1), 413, str(MOST_BYTES)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, code, cause):
    response = client.call("POST", WEBHOOK, data=body)
    assert (response.status_code, response.json()["code"], response.json()["status"]) == (code, code, "failure")
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example", "Origin": "http://127.0.0.1.other.example"},
    ],
)
def test_a_foreign_page_can_neither_read_nor_move(client, headers):
    for method, path in [("POST", WEBHOOK), ("OPTIONS", WEBHOOK), ("POST", "/model/parse"), ("GET", "/")]:
        response = client.call(method, path, data=json.dumps(GO), headers=headers)
        assert response.status_code == 403
        assert "Access-Control-Allow-Origin" not in response.headers
    assert "custom" not in client.say("witness", "stop")[0]


def test_a_foreign_page_cannot_open_the_socket(client):
    with pytest.raises(InvalidStatus, match="403"), client.page(origin="https://other.example"):
        pass


def test_only_the_pages_own_files_are_served(client):
    assert client.call("GET", "/static/kiosk.js").status_code == 200
    assert client.call("GET", "/static/..%2Fapp.py").status_code == 404


def test_a_crowd_of_connections_is_refused_but_a_stop_gets_through(client):
    client.say("led", "take me to the canteen")
    with ExitStack() as crowd:
        for _ in range(MOST_CONNECTIONS):
            crowd.enter_context(socket.create_connection(("127.0.0.1", client.port)))
        assert client.call("POST", WEBHOOK, json={"message": "hello"}).status_code == 503
        assert client.say("passer-by", "stop")[0]["custom"]["stop"]
    eventually(lambda: client.call("GET", "/health").ok)
    client.say("led", "/restart")


def test_an_edit_is_served_without_a_restart(client, served_site):
    with (served_site / "people.csv").open("a") as people:
        people.write("Odile Varga,,Clerk,Finance,108,+44 113 496 0001,,,\n")
    eventually(lambda: "0001" in client.text("edit", "what is Odile Varga's phone number"))
