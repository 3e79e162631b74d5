"""A target of your own, by name. Run `pytest` in this folder."""

from pytest_lamb_eval.api import Answer, Target

GLOSSARY = {"numerator": "The numerator is the number above the line of a fraction."}


class Glossary(Target):
    name = "glossary"

    async def answer(self, question):
        entries = [entry for word, entry in GLOSSARY.items() if word in question.input.lower()]
        return Answer(text=" ".join(entries) or "That is not in the glossary.", context=entries)


def pytest_lamb_targets():
    return {"glossary": Glossary()}
