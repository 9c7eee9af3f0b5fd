import pytest

from usher_domain.sheets.names import from_parts


@pytest.mark.parametrize(
    ("parts", "name", "title"),
    [
        (("Quill, Ada", "", ""), "Ada Quill", ""),
        (("VAN DEN BOSCH, Femke", "", ""), "Femke van den Bosch", ""),
        (("MCBRIDE-NÚÑEZ, Éva", "", ""), "Éva McBride-Núñez", ""),
        (("ada quill", "", ""), "Ada Quill", ""),
        (("Quill, Dr Ada", "", ""), "Ada Quill", "Dr"),
        (("Prof. Ada Quill, PhD", "", ""), "Ada Quill", "Prof."),
        (("Bo Reed, Jr", "", ""), "Bo Reed Jr", ""),
        (("Ada Quill (on sick leave)", "", ""), "Ada Quill", ""),
        (("Dean DeVito", "", ""), "Dean DeVito", ""),
        (("Ng, Ma", "", ""), "Ma Ng", ""),
        (("IT Helpdesk", "", ""), "IT Helpdesk", ""),
        (("王小明", "", ""), "王小明", ""),
        (("", "Ada", "QUILL"), "Ada Quill", ""),
        (("Ada", "", "Quill"), "Ada Quill", ""),
        (("Ada Quill", "", "Quill"), "Ada Quill", ""),
        (("Quill, Ada", "", "Quill"), "Ada Quill", ""),
        (("Quill", "Ada", ""), "Ada Quill", ""),
        (("E1042", "Ada", "Quill"), "Ada Quill", ""),
        (("", "", "Sukarno"), "Sukarno", ""),
    ],
)
def test_names_come_out_as_they_are_said(parts, name, title):
    assert from_parts(*parts) == (name, title)
