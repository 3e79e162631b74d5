"""What every search box of the app finds."""

from pytest_lamb_eval.metrics.language.words import folded


def matches(search: str, *texts: str | None) -> bool:
    """Whether each word of the search is somewhere in the texts, whatever its case and accents."""
    if not (words := folded(search).split()):
        return True
    everything = folded("\n".join(filter(None, texts)))
    return all(word in everything for word in words)
