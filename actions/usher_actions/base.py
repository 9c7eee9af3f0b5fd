"""What all of Usher's actions share: they are told of the site and the subject, and say things."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from usher_actions.slots import Subject, Whereabouts
from usher_domain.building import Person, Room, Site
from usher_domain.routes import Routes


@dataclass(frozen=True)
class Call:
    """One run of an action."""

    routes: Routes
    subject: Subject
    whereabouts: Whereabouts
    tracker: Tracker
    dispatcher: CollectingDispatcher
    events: list[dict[str, Any]] = field(default_factory=list)

    @property
    def site(self) -> Site:
        return self.routes.site

    @property
    def one(self) -> Person | Room:
        return self.subject.options[0]

    def say(self, response: str, **values: Any) -> None:
        self.dispatcher.utter_message(response=response, **values)

    def show(self, **payload: Any) -> None:
        """For a screen: a `card`, or a room to draw the `route_to`."""
        self.dispatcher.utter_message(json_message=payload)


class SiteAction(Action):
    """Named after its class: TellRoom is action_tell_room."""

    def __init__(self, routes: Callable[[], Routes]) -> None:
        self._routes = routes

    def name(self) -> str:
        return "action" + re.sub("(?=[A-Z])", "_", type(self).__name__).lower()

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        routes = self._routes()
        whereabouts = tracker.slots.get("whereabouts") or {"node": routes.start.node, "heading": routes.start.heading}
        subject = Subject.from_slot(tracker.slots.get("subject"), routes)
        call = Call(routes, subject, Whereabouts(**whereabouts), tracker, dispatcher)
        self.answer(call)
        return call.events

    def answer(self, call: Call) -> None:
        raise NotImplementedError
