import pytest

from usher.policy import stories
from usher.understanding.corpus import Part, parse, read_utterances
from usher.understanding.meaning_tables import read_tables
from usher_domain.errors import UsherError
from usher_domain.files import DOMAIN_FILE
from usher_domain.spec import read_spec
from usher_domain.yaml_files import read_yaml

UTTERANCES = read_utterances()


def test_the_utterances_are_many_varied_and_validly_labelled():
    spec = read_spec()
    assert [u.text for u in UTTERANCES if spec.intent_problem(u.labels)] == []
    assert len({u.template for u in UTTERANCES}) >= 2500
    assert sum(len(u.labels) > 2 for u in UTTERANCES) >= len(UTTERANCES) / 4


def test_the_domain_lists_every_intent_for_rasa():
    in_stories = [turn for story in stories.read_stories(stories.bundled_files()) for turn in story.exchanges]
    assert {"+".join(one.labels) for one in (*UTTERANCES, *in_stories)} == set(read_yaml(DOMAIN_FILE)["intents"])


def test_every_stand_in_is_a_kind_of_place():
    otherwise = read_tables().otherwise
    assert {kind for kinds in otherwise.values() for kind in kinds} <= otherwise.keys()


def test_both_of_rasas_entity_marks_are_read():
    line = 'not [Al]{"entity": "person", "role": "rejected"} but [Bo](person)'
    assert parse(line) == (Part("not "), Part("Al", "person", "rejected"), Part(" but "), Part("Bo", "person"))


def test_a_malformed_mark_names_its_file_and_line(tmp_path):
    (tmp_path / "own.yml").write_text("nlu:\n- intent: ask+locate\n  examples: |\n    - where is [Al]{person}\n")
    with pytest.raises(UsherError, match=r"own\.yml, entry 1.*where is"):
        read_utterances([tmp_path / "own.yml"])
