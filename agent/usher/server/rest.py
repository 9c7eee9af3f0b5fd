"""Rasa's REST channel and its /model/parse."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, ValidationError
from sanic import BadRequest, Blueprint, HTTPResponse, Request, text
from sanic import json as json_response

from usher.agent import Agent
from usher.conversation import LONGEST_TURN
from usher.server.parsing import parse
from usher.server.visitors import Senders
from usher.turn import Reply

Body = TypeVar("Body", bound=BaseModel)


class _Turn(BaseModel, coerce_numbers_to_str=True):
    sender: Annotated[str, Field(max_length=256)] | None = None
    message: str


class _Text(BaseModel):
    text: Annotated[str, Field(max_length=LONGEST_TURN)]


def rasa_routes(agent: Agent, senders: Senders) -> Blueprint:
    routes = Blueprint("rasa")

    @routes.post("/webhooks/rest/webhook")
    async def webhook(request: Request) -> HTTPResponse:
        turn = _read(request, _Turn, '{"sender": "ann", "message": "Where is the library?"}')
        sender = "default" if turn.sender is None else turn.sender
        replies = await senders.take(sender, turn.message.strip())
        messages = [_message(sender, reply) for reply in replies if reply.text]
        if request.args.get("stream", "").lower() == "true":
            return text("".join(json.dumps(one) + "\n" for one in messages), content_type="text/event-stream")
        return json_response(messages)

    @routes.post("/model/parse")
    async def model_parse(request: Request) -> HTTPResponse:
        return json_response(parse(_read(request, _Text, '{"text": "Where is the library?"}').text, agent.knowledge))

    @routes.get("/webhooks/rest")
    async def channel_status(request: Request) -> HTTPResponse:
        return json_response({"status": "ok"})

    return routes


def _read(request: Request, shape: type[Body], example: str) -> Body:
    try:
        return shape.model_validate_json(request.body)
    except ValidationError as error:
        problem = error.errors()[0]
        where = f"`{problem['loc'][0]}`" if problem["loc"] else "The body"
        raise BadRequest(f"{where}: {problem['msg']}. Send JSON such as {example}.") from error


def _message(sender: str, reply: Reply) -> dict[str, Any]:
    """One message for the whole reply, so that a client that only knows `text` finds it in each."""
    cards = [{key: value for key, value in vars(card).items() if value} for card in reply.cards]
    custom = {"cards": cards, "route_to": reply.route_to, "go_to": reply.go_to, "stop": reply.stop}
    extras = {
        "buttons": [vars(choice) for choice in reply.choices],
        "custom": {key: value for key, value in custom.items() if value},
    }
    return {"recipient_id": sender, "text": reply.text} | {key: value for key, value in extras.items() if value}
