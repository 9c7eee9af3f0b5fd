import csv
import dataclasses
import io
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usher_domain.building import Fact, Person, RobotMap, Room
from usher_domain.errors import UsherError
from usher_domain.files import DEMO_SITE
from usher_domain.sheets.table import MAX_ROWS
from usher_domain.site_reader import read_site


@pytest.fixture
def read(tmp_path):
    def write_and_read(**files):
        for name, content in files.items():
            path = tmp_path / ("site.yml" if name == "site" else f"{name}.csv")
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_site(tmp_path)

    return write_and_read


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


RESAVED = {
    "semicolons": lambda rows: saved(rows, "utf-8-sig", delimiter=";"),
    "unicode text": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "old line ends": lambda rows: saved(rows, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "no last line end": lambda rows: saved(rows).rstrip(),
    "shouted header": lambda rows: saved([[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]),
    "title": lambda rows: saved([["sep=,"], ["Room", "list"], [], *rows]),
    "gaps": lambda rows: saved([*rows[:3], [], ["  "], ["-----"], rows[0], *rows[3:], [""] * 12]),
    "total": lambda rows: saved([*rows, ["Total", "64"]]),
    "reversed": lambda rows: saved([[*row[::-1], "notes"] for row in rows]),
    "blanks": lambda rows: saved([[cell or "n/a" for cell in row] for row in rows]),
    "no-break spaces": lambda rows: saved([[cell.replace(" ", "\xa0") for cell in row] for row in rows]),
    "minus signs": lambda rows: saved([[f"−{c[1:]}" if c[:1] == "-" else c for c in row] for row in rows]),
}


@pytest.mark.parametrize("way", RESAVED)
def test_files_saved_another_way_give_the_same_site(tmp_path, way):
    shutil.copy(DEMO_SITE / "site.yml", tmp_path)
    for path in DEMO_SITE.glob("*.csv"):
        rows = list(csv.reader(path.read_text("utf-8").splitlines()))
        (tmp_path / path.name.upper()).write_bytes(RESAVED[way](rows))
    assert dataclasses.asdict(read_site(tmp_path)) == dataclasses.asdict(read_site(DEMO_SITE))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Iñaki Muñoz", "Zoë O’Hara", "Åsa Ærø"])
def test_accents_survive_in_a_file_of_mostly_punctuation(read, name, encoding):
    text = saved([["name"] + [""] * 90, [name] + [""] * 90], encoding, quoting=csv.QUOTE_ALL)
    assert read(people=text).people == (Person(name),)


@pytest.mark.parametrize(
    ("flag", "hides"),
    [(flag, True) for flag in ("yes", "X", "TRUE", "1", "?", "until May", "#N/A", "#REF!")]
    + [(flag, False) for flag in ("", "no", "No.", "FALSE", "0", "-", "n/a")],
)
def test_anything_but_a_clear_no_hides(read, flag, hides):
    site = read(people=f"name,room,hidden\nAda Quill,7,{flag}\nBo Reed,8,\n")
    assert ("Quill" not in repr(site), "7" not in site.rooms) == (hides, hides)


@pytest.mark.parametrize("header", ["Hidden?", "hiden", "Ex-directory", "Private"])
def test_the_hidden_column_is_found_by_other_names(read, header):
    assert read(people=f"name,{header}\nAda Quill,yes\n").people == ()


@pytest.mark.parametrize("cell", ["2.10", "Room 2.10", "rm. 2.10", "2,10", "2.1", "the map room", "CHARTS"])
def test_a_persons_room_is_resolved_to_its_code(read, cell):
    site = read(people=f'name,room\nAda Quill,"{cell}"\n', rooms="room,name,aliases\n2.10,Map Room,charts\n2.11,,\n")
    assert (site.people[0].room, list(site.rooms)) == ("2.10", ["2.10", "2.11"])


def test_codes_that_differ_by_a_zero_stay_apart(read):
    people = "name,room\nAda Quill,2.1\nBo Reed,2.10\nCy Stone,2.05\n"
    assert [person.room for person in read(people=people).people] == ["2.1", "2.10", "2.05"]
    site = read(people="name,room\nAda Quill,2.1\nBo Reed,2.2\n", rooms="room\n2.1\n2.10\n2.20\n")
    assert [person.room for person in site.people] == ["2.1", "2.2"]


def test_a_site_whose_zeros_a_spreadsheet_dropped_still_works_and_says_so(read, caplog):
    site = read(
        people="name,room\nAda Quill,0.1\n",
        rooms="room,x,y\n0.07000000000000001,0,0\n0.1,4,0\n",
        paths="from,to\n0.07,0.1\n",
        site="start: 0.10\nhelp_desk: 0.10\n",
    )
    assert list(site.rooms) == ["0.07", "0.10"]
    assert {site.people[0].room, site.passages[0].end, site.start, site.help_desk.code} == {"0.10"}
    assert "people.csv, row 2: 0.1 is read as 0.10" in caplog.text


def test_a_room_that_only_people_know_exists_once(read):
    assert read(people="name,room\nAda Quill,Room G7\nBo Reed,g 7\n").rooms == {"G7": Room("G7")}


def test_values_are_tidied(read):
    site = read(
        people='name,department,phone\n"\x1b[31mAda\x07\nQuill\u202e",Tax,4.42E+11\n'
        "Nan Na,Tax,none\nBo Reed,tax.,#NAME?\n",
        rooms='room;type;floor;x;y\n101.0;Meeting Room;Ground;1,5;"2 m"\n',
    )
    assert site.people == tuple(Person(name, department="Tax") for name in ("Ada Quill", "Nan Na", "Bo Reed"))
    assert site.rooms["101"] == Room("101", type="meeting room", floor="0", x=1.5, y=2)


def test_settings(read):
    site = read(
        rooms="room,name,type\n1,Lodge,\n2,,Reception\n",
        site="Name: The Mill\nHelp desk: lodge\nheading: 22,5\nlog_days: 30\nrobot_map: {x: 2, changes_floors: yes}\n"
        "facts:\n- ask: may I smoke\n  answer: No\n",
    )
    assert (site.name, site.help_desk.code, site.heading, site.log_days) == ("The Mill", "1", 22.5, 30)
    assert (site.robot_map, site.facts) == (RobotMap(x=2, changes_floors=True), (Fact(("may I smoke",), "No"),))
    assert read(site="").help_desk.code == "2"


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("people", "", "the file is empty"),
        ("people", "who,where\nAda,7\n", "no header names the column name; row 1 has: who, where"),
        ("people", "name,room,hidden\nBo Reed,8,\nAda Quill,7", "row 3: 2 of 3 cells, so the file looks cut off"),
        ("people", "name,ro", "row 1: .*cut off"),
        ("people", 'name,room\nBo Reed,8\n"Ada Qu', "row 3: .*cut off"),
        ("people", "name,room,hidden\nBo Reed,8,\nCy Stone,9,\nQuill, Ada,7,\n", "row 4: 4 cells"),
        ("people", "name,phone,Phone\nAda Quill,11,22\n", "row 1: 'phone' and 'Phone' could each be"),
        ("people", "name\nИрина Волкова\n".encode("cp1251"), "--encoding"),
        ("people", "name\nRenée Quill\nZoë".encode()[:-1], "not text in UTF-8"),
        ("people", "name\n" + "a" * 2000 + "\n", "row 2: name is over"),
        ("people", "name\n" + "a\n" * MAX_ROWS, "over the limit"),
        ("people", "name" + "," * 600 + "\n", "over the limit"),
        ("rooms", "room,name\n2.1,Lab\n2.1,Store\n", "row 3: room 2.1 is also in row 2.*2.10"),
        ("rooms", "room,x,y\n1,inf,2\n", "row 2: x and y must"),
        ("waypoints", "id,x,y\n1,0,0\n", "row 2: 1 is already a room"),
        ("paths", "from,to,kind\n1,1,ladder\n", "row 2: kind must be"),
        ("site", "version: 2", "Upgrade"),
        ("site", "start: porch", "'porch', which is no waypoint"),
        ("site", "help_desk: 9", "no room"),
        ("site", "heading: north", "`heading` must be a number"),
        ("site", "log_days: -1", "`log_days` must be"),
        ("site", "fact: []", "Did you mean `facts`"),
        ("site", "name:Mill", "space after the colon"),
        ("site", "facts:\n- ask: [when]", "fact 1: `answer` must be given"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_cannot_be_read_is_refused_with_file_row_and_cause(read, file, content, cause):
    with pytest.raises(UsherError, match=rf"{file}\.(csv|yml).*{cause}"):
        read(**{"rooms": "room\n1\n"} | {file: content})


def test_rows_that_a_typist_left_short_are_read(read):
    assert len(read(people="name,room,phone\nAda Quill,7\nBo Reed,8,12\nCy Stone").people) == 3


def test_a_folder_that_is_no_site(tmp_path):
    for folder, cause in [
        (tmp_path, "neither"),
        (tmp_path / "x", "does not exist"),
        (DEMO_SITE / "site.yml", "folder"),
    ]:
        with pytest.raises(UsherError, match=cause):
            read_site(folder)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(sorted(DEMO_SITE.iterdir())), st.floats(0, 1), st.binary(max_size=6), st.booleans())
def test_a_damaged_file_is_read_or_refused_and_never_a_crash(tmp_path_factory, path, where, noise, cut):
    folder = shutil.copytree(DEMO_SITE, tmp_path_factory.mktemp("damaged") / "site")
    content = path.read_bytes()
    at = int(where * len(content))
    (folder / path.name).write_bytes(content[:at] + noise + (b"" if cut else content[at:]))
    try:
        site = read_site(folder)
    except UsherError as error:
        assert str(folder) in str(error)
    else:
        assert all(person.name.isprintable() and person.room in {"", *site.rooms} for person in site.people)


def test_a_plain_site_loads_no_heavy_library():
    code = (
        "import sys; from usher_domain import files, site_reader; site_reader.read_site(files.DEMO_SITE);"
        "print({'numpy', 'openpyxl', 'vobject', 'nameparser', 'networkx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
