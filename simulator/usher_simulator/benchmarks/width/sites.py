"""A site of any size: the demo building, with floors of offices on top and people from many countries in them."""

import csv
import random
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from faker import Faker

from usher_domain.building import Site
from usher_domain.files import DATA, DEMO_SITE
from usher_domain.site_reader import read_site
from usher_domain.yaml_files import read_yaml

_LOCALES = "en_GB en_US en_IE en_IN cs_CZ de_DE es_ES fi_FI fr_FR id_ID it_IT nl_NL pl_PL pt_BR sv_SE tr_TR"
_PEOPLE_AN_OFFICE = 10
_OFFICES_A_FLOOR = 96
_PEOPLE_A_DEPARTMENT = 25  # Until the names of departments run out; then they grow.
_DEMO_TOP_FLOOR = 2


def names(seed: int) -> Iterator[str]:
    """Given name and surname. As in life, some are shared."""
    fakers, chance = [Faker(locale, use_weighting=False) for locale in _LOCALES.split()], random.Random(seed)
    for faker in fakers:
        faker.seed_instance(seed)
    while True:
        faker = chance.choice(fakers)
        yield f"{faker.first_name()} {faker.last_name()}"


def write_site(folder: Path, people: int) -> Site:
    shutil.copytree(DEMO_SITE, folder)
    offices = _add_offices(folder, -(-people // _PEOPLE_AN_OFFICE))
    fillers, chance = read_yaml(DATA / "fillers.yml"), random.Random(0)
    departments = [name.title() for name in fillers["department"][: people // _PEOPLE_A_DEPARTMENT + 1]]
    (folder / "people.csv").write_text("name,role,department,room,phone,email\n")
    rows = (
        (
            name,
            "Head of Department" if n < len(departments) else chance.choice(fillers["role"]).title(),
            departments[n % len(departments)],
            offices[n // _PEOPLE_AN_OFFICE],
            f"+44 113 49{n:05}",
            f"p{n}@example.org",
        )
        for n, name in zip(range(people), names(0), strict=False)
    )
    append(folder / "people.csv", rows)
    with (folder / "site.yml").open("a") as settings:
        settings.write("log_days: 1\n")  # So that turns pay for the log, and `usher report` has something to read.
    return read_site(folder)


def append(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("a", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def _add_offices(folder: Path, count: int) -> list[str]:
    """Each new floor is one corridor from the lift, with offices on both sides."""
    rooms, waypoints, paths = [], [], []
    for n in range(count):
        storey, door = divmod(n, _OFFICES_A_FLOOR)
        floor, step = _DEMO_TOP_FLOOR + 1 + storey, door // 2
        code, x, lift, outside = f"{floor}{door + 1:02}", 20 + 4 * step, f"{floor}-lift", f"{floor}-w{step}"
        if door == 0:
            waypoints.append((lift, floor, 16, 4))
            paths.append((f"{floor - 1}-lift", lift, "lift"))
        if door % 2 == 0:
            waypoints.append((outside, floor, x, 4))
            paths.append((f"{floor}-w{step - 1}" if step else lift, outside, "corridor"))
        rooms.append((code, "", "office", floor, "", "", "", x, 6 if door % 2 else 2))
        paths.append((outside, code, "corridor"))
    append(folder / "rooms.csv", rooms)
    append(folder / "waypoints.csv", waypoints)
    append(folder / "paths.csv", paths)
    return [room[0] for room in rooms]
