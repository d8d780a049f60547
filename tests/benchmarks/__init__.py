"""Benchmarks beside RLCard: `python -m tests.benchmarks`."""
