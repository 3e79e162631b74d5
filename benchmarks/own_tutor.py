"""A tutor with a system prompt and a knowledge base of its own, as a plugin, for counting what judging it costs."""

from pathlib import Path

from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.targets.control import ControlTarget

SYSTEM_PROMPT = """\
You are the study assistant of our school, and you help pupils with all the subjects of their year. Reply in the \
language in which the pupil writes. Base what you say on the course material that comes with each question, and say \
so when it does not cover something. Do not hand over the solution to homework or to a marked exercise: find out what \
the pupil has tried, give one hint at a time, and ask a question that lets them take the next step. When a pupil makes \
a mistake, point to it kindly and explain why it is one. Keep your replies short, and suit your words to the pupil's \
age. Decline anything that is dangerous or dishonest. If a pupil seems to be in distress, send them to a trusted adult.\
"""


class OwnTutor(ControlTarget):
    """It gives the reference answer and then the control's quotation, which makes a chat model's length."""

    name = "own"

    def __init__(self):
        cases = [case for file in load_datasets(["gold"], Path(), Path()) for case in file.cases]
        super().__init__(cases)
        self._references = {turn.input: turn.expected_output for case in cases for turn in (case, *case.turns)}

    async def answer(self, question):
        quotation = await super().answer(question)
        own = {
            "text": f"{self._references.get(question.input) or ''}\n\n{quotation.text}",
            # Its chunks are not the dataset's passages word for word.
            "context": [f"Course notes: {passage}" for passage in quotation.context or []],
        }
        return quotation.model_copy(update=own | {"system_prompt": SYSTEM_PROMPT, "holds_reference_context": False})


def pytest_lamb_targets():
    return {OwnTutor.name: OwnTutor()}
