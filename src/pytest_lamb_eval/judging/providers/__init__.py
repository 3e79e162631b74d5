"""The transports of the built-in judges. Importing them imports no HTTP client."""
