import pytest

from usher_domain.floors import floor_name, level


@pytest.mark.parametrize(
    ("floor", "number", "name"),
    [
        ("0", 0, "the ground floor"),
        ("G", 0, "the ground floor"),
        ("Ground Floor", 0, "the ground floor"),
        ("2nd floor", 2, "the second floor"),
        ("Level 3", 3, "the third floor"),
        ("3.0", 3, "the third floor"),
        ("1,5", 1.5, "floor 1.5"),
        ("42", 42, "floor 42"),
        ("−1", -1, "the basement"),
        ("B2", -2, "basement level 2"),
        ("Mezzanine", None, "the mezzanine"),
        ("Lower ground", None, "the lower ground floor"),
        ("LG", None, "floor LG"),
        ("nan", None, "floor nan"),
    ],
)
def test_floors_are_counted_and_named(floor, number, name):
    assert (level(floor), floor_name(floor)) == (number, name)
