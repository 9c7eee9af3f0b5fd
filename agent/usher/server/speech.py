"""The recogniser and the voice that all pages share. They load on first use, and work on threads of their own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from usher import downloads
from usher.agent import Agent
from usher_domain.building import Site

if TYPE_CHECKING:
    from usher.speech.recognition.recogniser import Recogniser
    from usher.speech.voice import Voice

T = TypeVar("T")


class Speech:
    def __init__(self, agent: Agent, vosk_model: Path | None, voice: Path | None) -> None:
        self._agent, self._vosk_model, self._voice_file = agent, vosk_model, voice
        self._recogniser: tuple[Site, Recogniser] | None = None
        self._loading = asyncio.Lock()
        # Not the loop's own pool, where a stalled action server could hold up a spoken "stop".
        self._ears, self._mouth = ThreadPoolExecutor(2), ThreadPoolExecutor(1)

    async def recogniser(self) -> "Recogniser":
        """One that knows the site as it now is."""
        async with self._loading:
            site = self._agent.site
            if self._recogniser is None or self._recogniser[0] is not site:
                self._recogniser = None  # After a failure, only a tap tries again.
                self._recogniser = site, await self.decode(lambda: self._load(site))
            return self._recogniser[1]

    async def refresh(self) -> None:
        """Learn an edited site's names before the next visitor speaks."""
        if self._recogniser:
            await self.recogniser()

    async def decode(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._ears, work)

    def warm_voice(self) -> None:
        """Loads it while the visitor is still speaking. A failure shows when there is something to say."""
        self._mouth.submit(lambda: self._voice)

    async def say(self, text: str) -> AsyncIterator[bytes]:
        def start() -> "Callable[[], bytes | None]":
            from usher.speech.spoken_form import spoken_form

            clauses = self._voice.clauses(spoken_form(text, self._agent.site))
            return lambda: next(clauses, None)

        loop = asyncio.get_running_loop()
        next_clause = await loop.run_in_executor(self._mouth, start)
        while (audio := await loop.run_in_executor(self._mouth, next_clause)) is not None:
            if audio:
                yield audio

    @cached_property
    def _voice(self) -> "Voice":
        from usher.speech.voice import Voice

        return Voice(downloads.voice_file(self._voice_file))

    def _load(self, site: Site) -> "Recogniser":
        from usher.speech.recognition.recogniser import Recogniser

        return Recogniser(downloads.vosk_folder(self._vosk_model), site)
