import csv
import zipfile

import pytest
from openpyxl import Workbook

from usher_domain.building import Person, Room
from usher_domain.errors import UsherError
from usher_domain.site_reader import read_site
from usher_domain.upkeep.importing import import_exports

WORK, MAIL = "+44 113 496 0001", "renee@mill.example.org"
EXPORTS = {
    "outlook.csv": (
        "Title,First Name,Last Name,Job Title,Home Phone,Business Fax,Business Phone,E-mail Address,E-mail 2 Address,"
        "Notes,Private,E-mail 2 Type\r\n"
        f',Renée,Quill,Miller,SECRET,SECRET,{WORK},{MAIL},SECRET,"SECRET\r\nSECRET",False,SMTP\r\n'
        ",Sam,SECRET,,,,,,,,True,\r\n"
    ).encode("cp1252"),
    "entra.csv": (
        "userPrincipalName,displayName,userType,accountEnabled,jobTitle,mobilePhone,telephoneNumber,mail,otherMails\n"
        f'u1,"Quill, Renée",Member,True,Miller,SECRET,{WORK},{MAIL},SECRET\n'
        "u2,SECRET,Member,False,,,,,\nu3,SECRET,Guest,True,,,,,\nu4#EXT#,SECRET,,True,,,,,\n"
    ).encode("utf-8-sig"),
    "graph.csv": (
        f'displayName,jobTitle,businessPhones,mail\nRenée Quill,Miller,"[""{WORK}"",""12""]",Renée <{MAIL}>\n'
    ).encode(),
    "google.csv": (
        "Given Name,Family Name,Organization 1 - Title,Phone 1 - Type,Phone 1 - Value,phone_2_type,phone_2_value,"
        "E-mail 1 - Type,E-mail 1 - Value,E-mail 2 - Type,E-mail 2 - Value\n"
        f"Renée,Quill,Miller,Work Mobile,SECRET,Work,{WORK} ::: 12,* Home,SECRET,Work,{MAIL}\n"
    ).encode(),
    "typed.txt": (
        f"Who is who\n\nNAME\tTitle\tPhone (home)\tPhone (work)\tE-Mail\tStatus\nQUILL, Renée\tMiller\tSECRET\t{WORK}\t"
        f"{MAIL}\t\nSECRET\t\t\t\t\tLeft\n"
    ).encode("utf-16"),
    "phone.vcf": (
        "BEGIN:VCARD\r\nVERSION:2.1\r\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Quill;Ren=C3=\r\n=A9e\r\n"
        f"TITLE:Miller\r\nTEL;CELL;WORK:SECRET\r\nTEL:SECRET\r\nTEL;WORK;FAX:SECRET\r\nTEL;WORK;VOICE:{WORK}\r\n"
        f"EMAIL;PREF:SECRET@gmail.com\r\nEMAIL;HOME:SECRET@mill.example.org\r\nNOTE:SECRET\r\nPHOTO;BASE64:A\r\nAAA\r\n"
        "AGENT:\r\nBEGIN:VCARD\r\nFN:SECRET\r\nEND:VCARD\r\n"
        f"item1.EMAIL:{MAIL}\r\nitem1.X-ABLabel:Work\r\nEND:VCARD\r\n"
    ).encode(),
    "four.vcf": (
        f'BEGIN:VCARD\nVERSION:4.0\nFN:Renée\n  Quill\nTITLE:Miller\nTEL;VALUE=uri;TYPE="work,voice":tel:{WORK}\n'
        f"EMAIL:{MAIL}\nEMAIL:SECRET@home.example\nEND:VCARD\nBEGIN:VCARD\nKIND:group\nFN:SECRET\nEND:VCARD\n"
    ).encode(),
}


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def run(tmp_path, site):
    def import_text(people=None, rooms=None, name="export.csv", **options):
        paths = [content and tmp_path / f"{kind}-{name}" for kind, content in (("people", people), ("rooms", rooms))]
        for path, content in zip(paths, (people, rooms), strict=True):
            if content:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_exports(site, *paths, **options)[0]

    return import_text


def edit(path, change):
    """Change a site's table as a list of dicts."""
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    change(rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, dict.fromkeys(key for row in rows for key in row))
        writer.writeheader()
        writer.writerows(rows)


def contents(folder):
    return {path.name: path.read_text("utf-8-sig") for path in folder.iterdir()}


def workbook(path, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell[0] if isinstance(cell, tuple) else cell for cell in row])
            for column, cell in enumerate(row, 1):
                if isinstance(cell, tuple):
                    sheet.cell(sheet.max_row, column).number_format = cell[1]
    book.save(path)
    return path


@pytest.mark.parametrize("name", EXPORTS)
def test_only_work_details_get_in(run, site, name):
    run(EXPORTS[name], name=name)
    assert read_site(site).people == (Person("Renée Quill", role="Miller", phone=WORK, email=MAIL),)
    assert "secret" not in str(contents(site)).lower()


def test_private_values_in_a_general_column_stay_out_unless_it_is_named(run, site):
    export = "Name,Tel,Mobile,Email\nAda Quill,0161 496 0001 (home),07700 900001,ada@hotmail.co.uk\n"
    assert run(export).export.left_out == {"home or mobile number": 1, "private e-mail": 1}
    assert read_site(site).people == (Person("Ada Quill"),)
    run(export, columns=["phone=mobile", "email=Email"])
    assert read_site(site).people == (Person("Ada Quill", phone="07700 900001", email="ada@hotmail.co.uk"),)


def test_columns_and_encoding_can_be_named(run, site):
    people, rooms = "Кто,Где,Phone\nИрина Волкова,7,12\n".encode("cp1251"), b"Ref,What\n7,Lab\n"
    run(people, rooms, columns=["name=Кто", "room=Где", "phone=", "rooms.room=Ref", "type=What"], encoding="cp1251")
    assert read_site(site).people == (Person("Ирина Волкова", room="7"),)
    assert read_site(site).rooms == {"7": Room("7", type="lab")}


def test_a_workbook_is_read_as_it_is_shown(tmp_path, site):
    book = workbook(
        tmp_path / "both.XLSX",
        Notes=[["Ask before editing"]],
        Staff=[["Name", "Room", "Phone", "Email"], ["Ada Quill", (2.1, "0.00"), (1134960001, "0000\\ 000\\ 0000")]],
        Rooms=[["Schedule"], [], ["Room No.", "Room", "Level"], [(2.1, "0.00"), "Lab", 2], [(7, "000"), None, "G"]],
    )
    imported = import_exports(site, book, book)
    assert read_site(site).people == (Person("Ada Quill", room="2.10", phone="0113 496 0001"),)
    assert list(read_site(site).rooms.values()) == [Room("2.10", "Lab", floor="2"), Room("007", floor="0")]
    assert "'Rooms', and not" in imported[1].export.sheet.table.note


def test_a_workbook_that_unpacks_enormously_is_refused(tmp_path, site):
    path = workbook(tmp_path / "big.xlsx", Staff=[["Name"], ["Ada Quill"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book, book.open("xl/x", "w") as part:
        for _ in range(151):
            part.write(bytes(1_000_000))
    with pytest.raises(UsherError, match="unpacks to more than"):
        import_exports(site, path, None)


def test_cells_stay_text_in_a_spreadsheet_and_read_back_unchanged(run, site):
    run(f"name,role,room,phone\nAda Quill,=1+1,2.10,{WORK}\n", "room,x,y\n2.10,-1.5,2\n")
    assert f"Ada Quill,,'=1+1,,'2.10,'{WORK}," in contents(site)["people.csv"]
    assert "'2.10,,,,,,,-1.5,2," in contents(site)["rooms.csv"]
    assert read_site(site).people == (Person("Ada Quill", role="=1+1", room="2.10", phone=WORK),)


def test_an_update_keeps_the_operators_work(run, site):
    run("name,phone,email\nAda Quill,11,a@x.org\nBo Reed,12,b@x.org\nCy Stone,13,c@x.org\nDi Thorn,14,d@x.org\n")

    def by_hand(rows):
        rows[0] |= {"aliases": "Queenie", "room": "7", "desk notes": "window"}
        rows[1]["hidden"] = "yes"
        rows.append({"name": "Night Porter", "phone": "99"})

    edit(site / "people.csv", by_hand)
    (site / "site.yml").write_text("name: The Mill\n")
    export = "name,phone,email\nAda Vale,11,a@x.org\nBo Reed,22,bo@x.org\nCy Stone,,c@x.org\nEd Wren,15,e@x.org\n"
    changes = run(export).changes
    assert (changes.added, changes.removed, changes.kept) == (["Ed Wren"], ["Di Thorn"], ["Night Porter"])
    assert "Cy Stone: phone 13 -> (none)" in changes.changed
    updated = read_site(site)
    assert [person.name for person in updated.people] == ["Ada Vale", "Cy Stone", "Night Porter", "Ed Wren"]
    assert (updated.name, updated.people[0].aliases, updated.people[0].room) == ("The Mill", ("Queenie",), "7")
    before = contents(site)
    assert "window" in before["people.csv"] and "Thorn" not in before["people.csv"]
    assert run(export).changes.changed == []
    assert contents(site) == before


def test_flags_and_aliases_outlast_an_export_that_lacks_their_people(run, site):
    everybody = "name\nAda Quill\nBo Reed\nCy Stone\n"
    run(everybody)
    edit(site / "people.csv", lambda rows: (rows[0].update(aliases="Queenie"), rows[1].update(hidden="x")))
    run("name\nCy Stone\n")
    assert read_site(site).people == (Person("Cy Stone"),)
    run(everybody)
    assert read_site(site).people == (Person("Ada Quill", aliases=("Queenie",)), Person("Cy Stone"))


def test_namesakes_keep_their_own_flags_and_doubt_hides(run, site):
    run("name,department\nAda Quill,Tax\nAda Quill,Parks\n")
    edit(site / "people.csv", lambda rows: rows[0].update(hidden="yes"))
    run("name,department\nAda Quill,Parks\nAda Quill,Tax\n")
    assert [person.department for person in read_site(site).people] == ["Parks"]
    run("name,department\nAda Quill,Roads\nAda Quill,Law\n")
    assert read_site(site).people == ()


def test_a_disabled_account_takes_a_typed_row_with_it(run, site):
    site.mkdir()
    (site / "people.csv").write_text("name\nAda Quill\nBo Reed\n")
    run("name,enabled\nAda Quill,false\nCy Stone,true\n")
    assert [person.name for person in read_site(site).people] == ["Bo Reed", "Cy Stone"]


def test_rooms_keep_their_doors_and_the_help_desk_stays(run, site):
    run(rooms="room,name\n1,Lab\n2,Lodge\n3,Store\n")
    edit(site / "rooms.csv", lambda rows: rows[0].update(x="1.5", y="2"))
    (site / "site.yml").write_text("help_desk: Lodge\n")
    assert run(rooms="room,name\n1,Studio\n").changes.removed == ["3"]
    assert list(read_site(site).rooms.values()) == [Room("1", "Studio", x=1.5, y=2), Room("2", "Lodge")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"people": "name,phone\n"}, "no people to take"),
        ({"people": "name\nBo Reed\n", "rooms": "room,name\n1,A\n1,B\n"}, "rooms-export.csv, row 3"),
        ({"people": "name\nBo Reed\n", "columns": ["phone=Desk"]}, "no column is headed 'Desk'"),
        ({"people": "name\nBo Reed\n", "columns": ["shoe=Size"]}, "FIELD=HEADER"),
        ({"people": "BEGIN:VCARD\nFN:Bo Reed\nEND:VCARD\nBEGIN:VCARD\nFN:Cy"}, "cut off"),
        ({"people": "PK", "name": "cut.xlsx"}, "not a whole .xlsx"),
        ({"people": "old", "name": "old.xls"}, "Save it as .xlsx"),
    ],
)
def test_a_bad_export_changes_nothing(run, site, arguments, cause):
    run("name\nAda Quill\n")
    before = contents(site)
    with pytest.raises(UsherError, match=cause):
        run(**arguments)
    assert contents(site) == before


def test_an_export_is_never_written_over(tmp_path):
    (tmp_path / "people.csv").write_text("name,mobile\nAda Quill,1\n")
    with pytest.raises(UsherError, match="written over"):
        import_exports(tmp_path, tmp_path / "people.csv", None)
