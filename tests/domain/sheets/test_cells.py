import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usher_domain.sheets.cells import guard, tidy


@pytest.mark.parametrize("text", ["+44 113 496 0001", "=1+1", "@SUM(A1)", "-2+3", "2.10", "007", "3-4", "1E3", "MAR1"])
def test_what_a_spreadsheet_would_change_is_guarded(text):
    assert guard(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Ada Quill", "G01", "101", "-1", "'t Hart", "a@example.org", ""])
def test_other_cells_are_left_alone(text):
    assert guard(text) == tidy(text) == text


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.text("'=+-@ .01eAé\t\x1b", max_size=8).map(tidy))
def test_a_guarded_cell_reads_back_unchanged(value):
    assert tidy(guard(value)) == value
    assert value.isprintable()
