"""Spoken sentences through the real Vosk model."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import soxr

from acoustics import at_level, babble, joined, said, silence
from usher.speech.audio import RATE
from usher.speech.recognition.recogniser import Recogniser
from usher.turn import Expectation
from usher_domain.building import Person, Room, Site
from usher_domain.errors import UsherError
from usher_domain.files import DEMO_SITE
from usher_domain.site_reader import read_site


@pytest.fixture(scope="module")
def site():
    return read_site(DEMO_SITE)


@pytest.fixture(scope="module")
def recogniser(vosk_model, site):
    return Recogniser(vosk_model, site)


def hear(recogniser, sound, **expected):
    samples = joined(0.3, said(sound) if isinstance(sound, str) else sound, 0.3)
    utterance = recogniser.start(Expectation(**expected))
    utterance.feed((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return utterance.finish()


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("what is the phone number of folasade adeyemi", "what is the phone number of Folasade Adeyemi"),
        ("where is chloe marchand", "where is Chloé Marchand"),
        ("where is peggy ashworth", "where is Peggy Ashworth"),
        ("where is doctor lindqvist", "where is doctor Lindqvist"),
        ("take me to the kingfisher room", "take me to the Kingfisher Room"),
        ("where is room two oh five", "where is room 205"),
        ("where is room one hundred and twelve", "where is room 112"),
        ("where is room three nine nine", "where is room three nine nine"),
        ("my cousin is getting married next spring", "my cousin is getting married next spring"),
    ],
)
def test_the_sites_words_are_written_as_it_spells_them_and_no_others_are_touched(recogniser, spoken, written):
    heard = hear(recogniser, spoken)
    assert (heard.text, heard.spoken) == (written, True)


def test_a_clearly_spoken_name_needs_no_check_back(recogniser):
    assert hear(recogniser, "I have a meeting with margaret ashworth").doubtful == ()


@pytest.mark.parametrize("stranger", ["margaret thompson", "patricia ashworth", "clifford harvey"])
def test_a_stranger_is_neither_a_member_of_staff_nor_half_of_one(recogniser, stranger):
    heard = hear(recogniser, f"where can I find {stranger}")
    assert heard.text == f"where can i find {stranger}" or heard.doubtful == ("Margaret Ashworth",)


def test_a_name_is_heard_in_babble(recogniser):
    speech = joined(0.3, said("what is the email address of henrik lindqvist"), 0.3)
    assert "Henrik Lindqvist" in hear(recogniser, speech + at_level(babble(len(speech)), speech, -13)).text


def test_a_room_number_is_heard_in_a_telephone_recording(recogniser):
    narrow = soxr.resample(soxr.resample(said("two zero nine"), RATE, 8000), 8000, RATE)
    assert hear(recogniser, narrow, question="where").text == "209"


@pytest.mark.parametrize(
    ("expected", "spoken", "written"),
    [
        ({"question": "confirm"}, "yes", "yes"),
        ({"question": "offer"}, "no thanks", "no thanks"),
        ({"question": "offer"}, "where is ingrid solheim", "where is Ingrid Solheim"),
        ({"question": "which", "names": ("Wei Chen", "Ingrid Solheim")}, "the second one", "the second one"),
        ({"question": "spelling"}, "D, E, M, I, R, C, I", "d e m i r c i"),
        ({"question": "spelling"}, "never mind", "never mind"),
        ({"moving": True}, "stop", "stop"),
    ],
)
def test_an_open_question_favours_its_answers_and_allows_others(recogniser, expected, spoken, written):
    assert hear(recogniser, spoken, **expected).text == written


@pytest.mark.parametrize("question", ["", "offer", "confirm", "where", "spelling"])
def test_silence_is_no_answer(recogniser, question):
    assert hear(recogniser, silence(0.5), question=question).text == ""


def test_an_utterance_may_end_before_any_audio(recogniser):
    utterance = recogniser.start(Expectation())
    assert (utterance.partial(), utterance.finish().text) == ("", "")


def test_utterances_on_several_threads_stay_apart(recogniser):
    names = ["Wei Chen", "Ingrid Solheim", "Margaret Ashworth"]
    sounds = [said(f"where is {name}") for name in names]
    with ThreadPoolExecutor(3) as threads:
        texts = [heard.text for heard in threads.map(lambda sound: hear(recogniser, sound), sounds)]
    assert texts == [f"where is {name}" for name in names]


def test_a_model_that_ignores_grammars_still_hears_names(recogniser, monkeypatch):
    monkeypatch.setattr(recogniser.model, "takes_grammars", False)
    assert hear(recogniser, "where can I find henrik lindqvist").text == "where can i find Henrik Lindqvist"


def test_a_newcomer_and_another_code_scheme_are_heard_after_a_reload(vosk_model, site):
    rooms = {code: Room(code) for code in ("W-3.14", "W-3.15", "4.07")}
    recogniser = Recogniser(vosk_model, replace(site, people=(Person("Oluwaseun Balogun"),), rooms=rooms))
    assert "Oluwaseun Balogun" in hear(recogniser, "where is oluwaseun balogun").text
    assert hear(recogniser, "where is room W three fourteen").text == "where is room W-3.14"
    assert hear(recogniser, "where is room four point zero seven").text == "where is room 4.07"


@pytest.mark.parametrize("names", [(), ("田中 太郎", "Иван Петров", "X", "J. R. (Bob) O'Neil-Smith", "42", "🙂 ?")])
def test_any_directory_can_be_loaded(vosk_model, names):
    recogniser = Recogniser(vosk_model, Site(people=tuple(map(Person, names))))
    assert hear(recogniser, "thank you very much", question="spelling").text == "thank you very much"


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(UsherError, match="holds no Vosk model"):
        Recogniser(tmp_path, Site())
