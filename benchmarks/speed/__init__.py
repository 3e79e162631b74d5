"""The speed benchmark: pytest-lamb-eval and its peers, on the same cases and the same loopback judge."""
