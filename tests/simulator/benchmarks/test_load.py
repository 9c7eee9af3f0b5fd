"""The load test, at a small size."""

from usher_simulator.benchmarks.load import is_meant_for, run


def test_concurrent_conversations_get_their_own_answers():
    results = run(conversations=50, turns=450)
    assert (results.turns, results.errors, results.wrong) == (450, 0, 0)
    assert len(results.megabytes) == 10
    assert max(results.megabytes) < 300  # The speech stack is not loaded.


def test_another_senders_answer_would_be_noticed():
    answer = [{"recipient_id": "a", "text": "It is p1@example.org."}]
    assert is_meant_for(answer, "a", "p1@example.org")
    assert not is_meant_for(answer, "b", "p1@example.org")
    assert not is_meant_for(answer, "a", "p2@example.org")
