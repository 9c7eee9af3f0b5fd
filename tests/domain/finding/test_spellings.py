"""Counting letters only saves time: it never changes which texts are found."""

from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz import fuzz, process

from usher_domain.finding.spellings import Texts

texts = st.text("abnoA1 é", max_size=9)


@settings(derandomize=True, deadline=None)
@given(st.lists(texts, max_size=30), texts, st.sampled_from([60, 75]))
def test_the_closest_are_those_that_comparing_every_text_finds(known, text, least):
    everywhere = process.extract(text, known, scorer=fuzz.ratio, score_cutoff=least)
    assert Texts(known).closest(text, least) == [row for _, _, row in everywhere]
