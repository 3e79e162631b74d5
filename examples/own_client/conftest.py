"""A function as the tutor, built from other fixtures. Run `pytest` in this folder."""

import pytest


@pytest.fixture(scope="session")
def glossary():
    return {"numerator": "The numerator is the number above the line of a fraction."}


@pytest.fixture(scope="session")
def lamb_client(glossary):
    def tutor(question):
        return next((entry for word, entry in glossary.items() if word in question), "That is not in the glossary.")

    return tutor
