import shutil

import pytest

from usher_domain.files import DEMO_SITE
from usher_domain.problems import Severity
from usher_domain.upkeep.checking import check_site

ERROR, WARNING = Severity.ERROR, Severity.WARNING


def problems_after(folder, file, old, new):
    site = shutil.copytree(DEMO_SITE, folder / "site")
    text = (site / file).read_text("utf-8")
    assert old in text
    (site / file).write_text(text.replace(old, new, 1), "utf-8")
    return check_site(site).problems


def test_the_demo_has_no_problems():
    assert check_site(DEMO_SITE).problems == []


@pytest.mark.parametrize(
    ("file", "old", "new", "severity", "message"),
    [
        ("people.csv", ",103,", ",130,", ERROR, "people.csv, row 2: Folasade Adeyemi's room 130 is not in rooms.csv"),
        ("people.csv", ",103,", ",01-Mar,", ERROR, "row 2: room 01-Mar looks like a date"),
        ("people.csv", "+44 113", "ask 113", ERROR, "row 2: 'ask 113"),
        ("people.csv", "adeyemi@", "adeyemi at ", ERROR, "is not an e-mail address"),
        ("people.csv", "Payroll Officer,Finance,109", "Planning Officer,Planning,201", ERROR, "also in row 14"),
        ("people.csv", "Wójcik", "W?jcik", WARNING, "lost letters"),
        ("people.csv", "Folasade Adeyemi", "", WARNING, "row 2: no name"),
        ("people.csv", "phone", "fone", WARNING, "row 1: columns that are not used: 'fone'"),
        ("rooms.csv", "archive,-1", "archive,(1)", WARNING, "row 2: floor '(1)' is taken as a name"),
        ("rooms.csv", ",8,-2", ",8,", Severity.FATAL, "row 2: x and y"),
        ("paths.csv", "b-s1,B01,corridor\n", "", ERROR, "rooms.csv, row 2: room B01 cannot be reached"),
        ("paths.csv", "b-s1,B01", "b-s1,B10", ERROR, "'B10' is no room or waypoint"),
        ("paths.csv", "b-lift,g-lift,lift\n", "", WARNING, "no step-free way to room B01, nor to 4 more"),
        ("paths.csv", "g-stairs,stairs", "g-stairs,", WARNING, "a corridor leads from the basement"),
        ("site.yml", "name:", "colour:", WARNING, "'colour' is not used"),
    ],
)
def test_each_fault_is_found_with_its_row(tmp_path, file, old, new, severity, message):
    problems = problems_after(tmp_path, file, old, new)
    assert [problem.severity for problem in problems if message in problem.message] == [severity]


@pytest.mark.parametrize("phone", ["x412", "ext. 12", "(0113) 496-0001 x7", "+1 202.555.0100 / 0101", "12"])
def test_phones_may_be_written_in_many_ways(tmp_path, phone):
    (tmp_path / "people.csv").write_text(f"name,phone\nAda Quill,{phone}\n")
    assert check_site(tmp_path).problems == []
