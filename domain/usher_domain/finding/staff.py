"""People by department and role."""

from collections import defaultdict
from collections.abc import Iterable

from usher_domain.building import Person, Site
from usher_domain.finding.labels import LabelIndex, distinctive, label_key
from usher_domain.finding.match import Match
from usher_domain.words import Words, words

# Words in a job title that mark who is in charge, the most senior first.
_RANKS = (
    {"ceo", "president", "principal", "headteacher", "headmaster", "headmistress", "mayor", "dean", "rector"},
    {"director", "chief", "chair"},
    {"head"},
    {"manager", "lead", "leader", "supervisor"},
)
_SECONDS = {"deputy", "assistant", "vice", "associate", "secretary", "pa", "to", "investigator"}
_IN_CHARGE = {"head", "boss", "chief", "lead", "leader", "manager", "director", "supervisor", "chair"}


class StaffIndex:
    def __init__(self, site: Site) -> None:
        self._site = site
        names = {person.department.casefold(): person.department for person in site.people}.values()
        self.departments = LabelIndex((label, name) for name in names for label in (name, _initials(name)))
        self.roles = LabelIndex((person.role, person) for person in site.people)

    def department(self, said: Words) -> Match:
        found = self.departments.exact(said) or self.departments.containing(said)
        names = found or self.departments.misspelt(said)
        if not names:
            return Match("department")
        return Match("department", tuple(self._site.staff(names[0])), sure=len(found) == 1, label=names[0])

    def role(self, said: Words, department: Match | None = None) -> Match:
        """Those with a role, in the department if one was named."""
        if said == ("ceo",) and not self.roles.exact(said):
            said = ("chief", "executive")
        key = set(distinctive(label_key(said)))
        staff = self._site.people if department is None else self._site.staff(department.label)

        def among_staff(holders: tuple[Person, ...]) -> tuple[Person, ...]:
            return holders if department is None else tuple(set(holders).intersection(staff))

        if found := among_staff(self.roles.exact(said)):
            return Match("person", tuple(sorted(found, key=lambda person: person.key)))
        if key and key <= _IN_CHARGE and (found := heads(staff)):
            return Match("person", found, sure=department is not None or key == {"boss"})
        if (rest := key - _IN_CHARGE) != key and (
            named := self.department(tuple(w for w in said if w in rest))
        ).options:
            return Match("person", heads(self._site.staff(named.label)), sure=named.sure)
        found = among_staff(self.roles.containing(said) or self.roles.misspelt(said))
        sure = all(key <= set(words(p.role)) and _SECONDS.isdisjoint(set(words(p.role)) - key) for p in found[:2])
        return Match("person", tuple(sorted(found, key=lambda person: person.key)), sure=sure)


def heads(people: Iterable[Person]) -> tuple[Person, ...]:
    """Whoever among `people` has the most senior of the titles that mean being in charge."""
    by_role: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        by_role[person.role].append(person)
    titles = {role: set(words(role)) for role in by_role}
    for rank in _RANKS:
        roles = [role for role, title in titles.items() if title & rank and title.isdisjoint(_SECONDS)]
        if roles:
            return tuple(person for role in roles for person in by_role[role])
    return ()


def _initials(name: str) -> str:
    key = label_key(words(name))
    return "".join(word[0] for word in key) if len(key) > 1 else ""
