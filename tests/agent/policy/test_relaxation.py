import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usher.policy.ebdm import Example, Policy
from usher.policy.relaxation import cbqr, correlations, heuristic, most_correlated

ACT, GOAL, NAME = "DA=YN-QUESTION", "MG=SEARCH-PER-MAIL", "PER_NAME=1"
FIGURE_2 = {frozenset({ACT, GOAL}): -0.0335, frozenset({ACT, NAME}): -0.0243, frozenset({GOAL, NAME}): 0.2418}
states = st.frozensets(st.sampled_from(["act=a", "act=b", "goal=c", "goal=d", "slot=e", "previous_act=f", "g"]))


def figure_2(first, second):
    return 1.0 if first == second else FIGURE_2[frozenset({first, second})]


def test_the_papers_figure_2():
    query = frozenset({ACT, GOAL, NAME})
    assert most_correlated(query, figure_2) == NAME
    assert [step.query for step in cbqr(figure_2)(query)] == [{GOAL, NAME}, {NAME}, set()]


def test_the_papers_table_iv():
    query = frozenset({"act=a", "goal=b", "slot=c", "previous_act=d", "previous_goal=e", "question=f"})
    assert [sorted(step.query) for step in heuristic(query)] == [
        ["act=a", "goal=b", "previous_act=d", "previous_goal=e", "slot=c"],
        ["act=a", "goal=b", "slot=c"],
        ["act=a"],
    ]


def test_correlation_is_pearsons_and_zero_where_undefined():
    correlation = correlations([frozenset(state) for state in ("abz", "az", "bz", "z", "abz")])
    assert correlation("a", "b") == pytest.approx(np.corrcoef([1, 1, 0, 0, 1], [1, 0, 1, 0, 1])[0, 1])
    assert correlation("a", "z") == correlation("a", "never seen") == 0


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(states.filter(bool), min_size=2, max_size=12), states)
def test_relaxing_never_loses_an_example(examples, query):
    policy = Policy([Example(state, ("act",)) for state in examples], "none")
    for relax in (cbqr(correlations(examples)), heuristic):
        found = policy.matching(query)
        for step in relax(query):
            assert policy.matching(step.query) & found == found
            found = policy.matching(step.query)
