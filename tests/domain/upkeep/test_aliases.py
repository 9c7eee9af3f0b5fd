import pytest

from usher_domain.building import Person, Room
from usher_domain.errors import UsherError
from usher_domain.site_reader import read_site
from usher_domain.upkeep.aliases import add_alias


def test_only_the_one_cell_changes(tmp_path):
    text = "Staff\nName;Room;Aliases;Hidden;Notes\nAda Quill;7;;yes;=A1\n\nAda Quill;7;Addy;;é\nAda Quill;8;;;\n"
    (tmp_path / "people.csv").write_text(text, "utf-8")
    for alias in ("Queenie", "queenie"):
        add_alias(tmp_path, read_site(tmp_path).people[0], alias)
    assert (tmp_path / "people.csv").read_text("utf-8-sig") == text.replace("Addy", '"Addy;Queenie"')


def test_the_column_the_row_and_the_file_are_added_as_needed(tmp_path):
    (tmp_path / "people.csv").write_text("name,room\nAda Quill,2.10\nBo Reed,9\n")
    add_alias(tmp_path, Person("Bo Reed", room="9"), "=Bo")
    add_alias(tmp_path, Room("2.10"), "the den")
    add_alias(tmp_path, Room("9"), "the nook")
    add_alias(tmp_path, Room("2.10"), "the lair")
    site = read_site(tmp_path)
    assert [person.aliases for person in site.people] == [(), ("=Bo",)]
    assert [room.aliases for room in site.rooms.values()] == [("the den", "the lair"), ("the nook",)]
    assert "'=Bo" in (tmp_path / "people.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(("subject", "alias"), [(Person("Cy Stone"), "Cy"), (Room("1"), "den"), (Person("Bo"), "a;b")])
def test_an_unknown_subject_or_a_bad_alias_is_refused(tmp_path, subject, alias):
    (tmp_path / "people.csv").write_text("name\nBo\n")
    with pytest.raises(UsherError):
        add_alias(tmp_path, subject, alias)
    assert (tmp_path / "people.csv").read_text() == "name\nBo\n"
