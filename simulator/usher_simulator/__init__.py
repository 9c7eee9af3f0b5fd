"""Simulated visitors, evaluation and benchmarks."""
