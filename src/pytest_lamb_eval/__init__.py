"""Tells whether an AI tutor is right, safe and good at teaching. `pytest_lamb_eval.api` has the public names."""
