"""Puts Usher's actions, and a site's own, into a rasa-sdk executor."""

import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

from rasa_sdk import Action
from rasa_sdk.executor import ActionExecutor

from usher_actions import asking, details, directory, way
from usher_actions.base import SiteAction
from usher_domain.errors import UsherError
from usher_domain.routes import Routes
from usher_domain.text_files import MEGABYTE, read_bytes


def executor_for(routes: Callable[[], Routes], site_folder: Path) -> ActionExecutor:
    """`routes` gives the site as it now is. A site's action replaces one of ours that has its name."""
    executor = ActionExecutor()
    for module in (asking, details, directory, way):
        for action in _actions(vars(module), routes):
            executor.register_action(action)
    for path in sorted((site_folder / "actions").glob("*.py")):
        try:
            for action in _actions(vars(_module(path)), routes):
                executor.register_action(action)
        except Exception as error:
            raise UsherError(f"{path} cannot be loaded: {type(error).__name__}: {error}.") from error
    return executor


def _module(path: Path) -> ModuleType:
    """Read like the site's other files, so that its last good version can stay in use."""
    module = ModuleType(f"site_actions.{path.stem}")
    module.__file__, sys.modules[module.__name__] = str(path), module  # Dataclasses look their module up.
    exec(compile(read_bytes(path, MEGABYTE), path, "exec"), vars(module))
    return module


def _actions(namespace: dict[str, object], routes: Callable[[], Routes]) -> Iterator[Action]:
    for found in filter(inspect.isclass, namespace.values()):
        if issubclass(found, Action) and found.__module__ == namespace["__name__"]:
            yield found(routes) if issubclass(found, SiteAction) else found()
