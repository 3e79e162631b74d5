"""Checks that a dataset states for an answer. Nothing in an answer is ever executed."""
