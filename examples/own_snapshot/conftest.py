"""Always score one fixed set of answers. In this folder:

lamb-eval snapshot capture -d cases.yaml --target control
pytest
"""

import pytest


@pytest.fixture(scope="session")
def lamb_snapshot():
    return "v1"
