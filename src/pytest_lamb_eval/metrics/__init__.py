"""The metrics, by scope."""
