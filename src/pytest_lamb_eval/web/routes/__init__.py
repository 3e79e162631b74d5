"""The pages and the JSON API, by subject. Pages only read; whatever changes something is under `/api`."""
