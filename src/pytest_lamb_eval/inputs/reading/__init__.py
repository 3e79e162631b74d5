"""Users' files as plain values: text, YAML, the limits on both, and messages that say where a fault is."""
