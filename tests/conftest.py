"""Fixtures that tests in several folders share."""

import pytest

from support import unavailable
from usher import downloads
from usher_domain.errors import UsherError


@pytest.fixture(scope="session")
def vosk_model():
    try:
        return downloads.vosk_folder(None)
    except UsherError as error:
        unavailable(str(error))


@pytest.fixture(scope="session")
def voice_file():
    try:
        return downloads.voice_file(None)
    except UsherError as error:
        unavailable(str(error))
