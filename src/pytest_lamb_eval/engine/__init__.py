"""Takes cases through the target and the metrics."""
