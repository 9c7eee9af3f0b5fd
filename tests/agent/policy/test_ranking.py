"""Which of several matching examples wins, and the learnt threshold."""

from usher.policy.ebdm import Example, Policy
from usher.policy.relaxation import THRESHOLD, learnt_threshold


def example(state, action):
    return Example(frozenset(state.split()), (action,))


def chosen(examples, state, relax="cbqr"):
    return Policy(examples, relax).decide(frozenset(state.split())).example.actions[0]


def test_a_written_example_of_the_very_state_is_never_outvoted():
    crowd = [example(f"a b noise={number % 2}", "usual") for number in range(40)]
    assert chosen([*crowd, example("a b", "special"), example("c", "other")], "a b") == "special"


def test_a_telling_constraint_outweighs_several_idle_ones():
    idle = ["x", "y", "x y", ""]
    examples = [example(f"turn goal={goal} {more}", goal) for goal in ("phone", "email") for more in idle]
    examples += [example("seen goal=phone", "phone"), example("seen goal=email x y", "email")]
    policy = Policy(examples, "none")
    assert policy.best(policy.matching(frozenset({"seen"})), frozenset({"seen", "goal=phone", "x", "y"})).actions == (
        "phone",
    )


def test_one_logged_turn_does_not_decide_where_logs_disagree():
    logs = [example("a b", action) for action in ["usual"] * 20 + ["rare"] * 6] + [example("c", "other")] * 10
    logs.append(example("a b odd", "rare"))
    assert chosen(logs, "a b odd") == "usual"
    assert chosen(logs, "a b odd", "paper") == "rare"


def test_the_threshold_rises_just_enough_to_drop_what_makes_queries_fail():
    def correlation(one, other):
        return {"ab": 0.9, "ac": 0.45}.get("".join(sorted(one + other)), float(one == other))

    assert learnt_threshold([(frozenset("abc"), lambda query: "c" not in query)], correlation) == 0.45
    assert learnt_threshold([(frozenset("abd"), lambda query: "d" not in query)], correlation) == THRESHOLD
    assert learnt_threshold([], correlation) == THRESHOLD
