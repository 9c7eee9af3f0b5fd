"""Which column holds what. Only the headers listed here are read, so a private column stays out by default."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache

from usher_domain.words import fold


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """A header without what varies: "E-mail Address" is "email", and "Room #" and "room_number" are "roomno"."""
    text = re.sub(r"\[(?:required|read only)\]|\((?:m|metres|meters|optional|required|s)\)", "", fold(header[:100]))
    text = re.sub(r"[^a-z0-9]", "", re.sub(r"(?<=.)#", "no", text))
    return re.sub(r"numbers?|nummer|n(?:r|um)$", "no", re.sub(r"(?<=mail)add?resse?", "", text))


@dataclass(frozen=True)
class Layout:
    """The fields of one kind of table."""

    name: str  # Of the site's file, without .csv.
    stored: tuple[str, ...]  # The fields that the site's file has; the first identifies a row.
    required: tuple[tuple[str, ...], ...]  # All the fields of any one of these.
    headers: Mapping[str, str]  # Each field's headers, the best first, with commas between.
    chosen: Mapping[str, str] = field(default_factory=dict)  # The operator's header for a field; empty for none.

    def choosing(self, chosen: Mapping[str, str]) -> "Layout":
        return replace(self, chosen=chosen)

    def match(self, header: Sequence[str]) -> dict[str, list[int]]:
        """Each field's column; several if they are equally good."""
        free: dict[str, list[int]] = {}
        for index, text in enumerate(header):
            free.setdefault(header_key(text), []).append(index)
        free.pop("", None)
        found = {name: self._columns_called(text, header, free) for name, text in self.chosen.items() if text}
        for name, keys in self._keys.items():
            if name == "hidden":  # Neither a slip of the pen nor a second such column may expose somebody.
                keys = [key for key in free if key in keys or get_close_matches(key, [name], cutoff=0.8)]
                found[name] = [index for key in keys for index in free.pop(key)]
            else:
                found[name] = next((free.pop(key) for key in keys if key in free), [])
        return {name: columns for name, columns in found.items() if columns}

    def score(self, header: Sequence[str]) -> int:
        """How many fields a row names; 0 if it cannot be this table's header."""
        found = self.match(header).keys()
        return len(found) if any(found >= set(names) for names in self.required) else 0

    @staticmethod
    def _columns_called(text: str, header: Sequence[str], free: dict[str, list[int]]) -> list[int]:
        alike = free.pop(header_key(text), [])
        return [index for index, cell in enumerate(header) if cell.strip() == text] or alike

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        return {
            name: [header_key(text) for text in headers.split(",")]
            for name, headers in self.headers.items()
            if name not in self.chosen
        }


def _at_work(*nouns: str) -> str:
    """Each noun with a word for work before or after it, and then alone."""
    places = ("work", "business", "office", "desk", "direct", "company")
    return ",".join([*(f"{place} {noun},{noun} {place}" for place in places for noun in nouns), *nouns])


_PHONE = _at_work("phone", "phone no", "phones", "telephone", "telephone no", "tel", "tel no") + (
    ",work no,direct line,direct dial,ddi,landline,telefon,telefon geschäftlich,telefonnummer,teléfono,telefoon,"
    "extension,ext,extn,extension no,ext no,phone extension,phone ext,durchwahl"
)
_EMAIL = _at_work("email", "mail") + ",primary email,primary smtp address,courriel,correo,correo electrónico"
_ALIASES = "aliases,also known as,aka,other names,nickname,nicknames,known as"
_FLOOR = "floor,level,storey,story,floor no,floor level,etage,stockwerk,planta"
_POSITION = {"x": "x,door x,x coordinate", "y": "y,door y,y coordinate"}

PEOPLE = Layout(
    "people",
    ("name", "title", "role", "department", "room", "phone", "email", "aliases", "hidden"),
    (("name",), ("family",), ("given",)),
    {
        "name": "name,full name,display name,employee name,staff name,contact name,person,employee,staff member,"
        "nom,nombre,naam",
        "given": "given,first name,given name,given names,forename,forenames,first,vorname,prénom,voornaam",
        "family": "family,last name,surname,family name,last,sn,nachname,nom de famille,apellidos,achternaam",
        "title": "name prefix,prefix,honorific,salutation,title,titel,anrede",
        "role": "role,job title,position,organization title,organization 1 title,employee title,job,job role,"
        "designation,function,post,funktion,fonction,cargo,functie",
        "department": "department,dept,organization department,organization 1 department,department name,team,"
        "division,unit,section,group,abteilung,département,departamento,afdeling",
        "room": "room,room no,room code,office,office no,office room,office location,physicalDeliveryOfficeName,rm,"
        "room name,room/office,office/room,location,raum,raumnummer,büro,zimmer,bureau,despacho,oficina,kamer",
        "phone": _PHONE,
        "email": _EMAIL,
        "aliases": _ALIASES + ",alias,preferred name",
        "hidden": "hidden,hide,is hidden,unlisted,ex-directory,do not list,confidential,"
        "HiddenFromAddressListsEnabled,msExchHideFromAddressLists",
        "private": "private,privat",
        "enabled": "account enabled,enabled,active,is active,listed,visible,show in address list",
        "disabled": "disabled,account disabled,block credential,sign-in blocked,suspended",
        "status": "status,account status,employment status,employee status",
        "account": "account type,user type",
        "login": "userPrincipalName,login",
    },
)
ROOMS = Layout(
    "rooms",
    ("room", "name", "type", "floor", "phone", "email", "aliases", "x", "y"),
    (("room",),),
    {
        "room": "room no,room code,room id,room ref,space no,space id,raumnummer,room,code,no,id,raum,salle,sala",
        "name": "name,room name,space name,room,description,label,bezeichnung,nom,nombre",
        "type": "type,room type,space type,use,usage,room use,function,category,kind,purpose,nutzung,typ,tipo",
        "floor": _FLOOR,
        "phone": _PHONE,
        "email": _EMAIL,
        "aliases": _ALIASES + ",alias",
        **_POSITION,
    },
)
WAYPOINTS = Layout(
    "waypoints",
    ("id", "floor", "x", "y"),
    (("id", "x", "y"),),
    {"id": "id,waypoint,name", "floor": _FLOOR, **_POSITION},
)
PATHS = Layout(
    "paths", ("from", "to", "kind"), (("from", "to"),), {"from": "from,start", "to": "to,end", "kind": "kind,type"}
)
