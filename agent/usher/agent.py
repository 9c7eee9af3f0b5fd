"""What all conversations share: the site, what was learnt and taught for it, and the robot."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from usher.action_calls import Actions, in_process, over_http
from usher.policy import stories
from usher.policy.ebdm import Policy, Relax
from usher.policy.taught import TaughtPolicy
from usher.robot.connect import connect_robot
from usher.understanding.encoder import Features, load_encoder
from usher.understanding.lessons import read_lessons
from usher.understanding.model_cache import load_model
from usher.understanding.understander import Understander
from usher.visit_log.store import VisitLog
from usher_actions.registry import executor_for
from usher_domain.building import Site
from usher_domain.files import DEMO_SITE
from usher_domain.finding.finder import Finder
from usher_domain.routes import Routes
from usher_domain.site_reader import read_site
from usher_domain.spec import Spec, read_spec
from usher_domain.watching import Watched


@dataclass(frozen=True)
class Knowledge:
    """All that is read from one version of a site's folder. A turn uses one version throughout."""

    routes: Routes
    finder: Finder
    spec: Spec
    understander: Understander
    policy: Policy
    actions: Actions

    @classmethod
    def read(cls, folder: Path, features: Features, relax: Relax, actions_url: str | None) -> Self:
        site, spec = read_site(folder), read_spec(folder)
        routes = Routes(site)
        finder = Finder(site, routes.landings.values())
        taught = stories.examples_of(stories.read_stories(stories.site_files(folder, "stories")), spec)
        policy = TaughtPolicy(taught, stories.examples_of(_bundled_stories(), spec), relax)
        transport = over_http(actions_url) if actions_url else in_process(executor_for(lambda: routes, folder))
        model, lessons = load_model(spec, features), read_lessons(stories.site_files(folder, "nlu"), spec)
        understander = Understander(site, finder, spec, model, load_encoder(features), lessons)
        return cls(routes, finder, spec, understander, policy, Actions(spec, transport))


class Agent:
    def __init__(
        self, folder: Path, read: Callable[[], Knowledge], robot_url: str | None, clock: Callable[[], float]
    ) -> None:
        self.folder, self.clock = folder, clock
        self._watched = Watched(folder, read)
        self.knowledge = self._watched.current
        self.robot = connect_robot(robot_url, self.routes, clock)
        self.robot_is_simulated = robot_url is None
        self.robot_holder: object | None = None  # The conversation that last sent the robot off.
        self.log: VisitLog | None = None

    @classmethod
    def load(
        cls,
        site: Path | None = None,
        *,
        robot_url: str | None = None,
        actions_url: str | None = None,
        features: Features = "default",
        relax: Relax = "cbqr",
        clock: Callable[[], float] = time.monotonic,
    ) -> Self:
        folder = site or DEMO_SITE
        return cls(folder, lambda: Knowledge.read(folder, features, relax, actions_url), robot_url, clock)

    @property
    def routes(self) -> Routes:
        return self.knowledge.routes

    @property
    def site(self) -> Site:
        return self.routes.site

    def open_to_visitors(self) -> Self:
        """From here on turns are real visitors', and are logged if site.yml asks for that."""
        self.log = VisitLog(self.folder)
        self._prune_log()
        return self

    def refresh(self, *, at_once: bool = False) -> None:
        """Take up any edit of the site. Cheap enough to call before each turn."""
        if self._watched.refresh(at_once=at_once):
            self._take_up()
        self._prune_log()

    async def refresh_aside(self) -> None:
        """The same, but reading on a worker thread, so that turns go on meanwhile."""
        if await asyncio.to_thread(self._watched.refresh):
            self._take_up()
        self._prune_log()

    def _take_up(self) -> None:
        self.knowledge = self._watched.current
        self.robot.use(self.routes)

    def _prune_log(self) -> None:
        if self.log:
            self.log.prune(self.site.log_days)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.robot.close()


@cache
def _bundled_stories() -> list[stories.Story]:
    return stories.read_stories(stories.bundled_files())
