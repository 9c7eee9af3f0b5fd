import pytest

from usher_domain.building import Room
from usher_domain.naming import room_name


@pytest.mark.parametrize(
    ("room", "name"),
    [
        (Room("2.05"), "room 2.05"),
        (Room("Room 7"), "Room 7"),
        (Room("Boardroom"), "the Boardroom"),
        (Room("1", "Library"), "the Library"),
        (Room("1", "The Hub"), "The Hub"),
        (Room("1", "Lab B"), "Lab B"),
        (Room("1", "Joe's Diner"), "Joe's Diner"),
        (Room("1", "Dean's Office"), "the Dean's Office"),
        (Room("1", "Radiology"), "Radiology"),
        (Room("1", "Payroll", "Department"), "Payroll"),
        (Room("1", "Payroll Office", "department"), "the Payroll Office"),
        (Room("w7", "lift", "lift"), "the lift"),
    ],
)
def test_room_name(room, name):
    assert room_name(room) == name
