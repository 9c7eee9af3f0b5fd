"""Scores one stage of the agent on a corpus."""
