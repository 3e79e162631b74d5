"""How much input is accepted. Past a limit the refusal is quick and names it."""

MAX_FILE_BYTES = 200 * 1024**2
MAX_MARKUP_BYTES = 30 * 1024**2
MAX_CASES = 100_000
MAX_COLUMNS = 16_384
MAX_NESTING = 50
MAX_FILE_NESTING = MAX_NESTING + 8
"""A value starts a few levels down in its file."""
MAX_VALUES = 5_000_000
MAX_ALIASED_VALUES = 3_000_000

TOO_LARGE = "larger than the limit of 200 MB for a file; split it into several"
TOO_MUCH_MARKUP = "more than the limit of 30 MB of text and markup for a document; split it into several"
TOO_MANY_CASES = f"more entries than the limit of {MAX_CASES:,} cases for a run; split it into several runs"
TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"
TOO_MANY_VALUES = f"more than the limit of {MAX_VALUES:,} values for a file; split it into several"
