"""Summaries, intervals, comparisons and gates: pure functions of results."""
