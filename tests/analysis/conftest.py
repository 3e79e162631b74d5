import pytest

from tests.support.reported import RunBuilder


@pytest.fixture
def build(tmp_path):
    """A builder for a run with these options, holding one case for each score given."""

    def builder(scores=(), **options):
        run = RunBuilder(tmp_path, **options)
        for number, score in enumerate(scores):
            run.add(f"c{number}", score)
        return run

    return builder
