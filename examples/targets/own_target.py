"""A target of your own, for an application that needs setting up or reports more than text."""

import tutor

from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.targets.base import Target


class NotesTutor(Target):
    async def answer(self, question):
        reply = tutor.answer(question.input, [message.model_dump() for message in question.history])
        return Answer(text=reply["answer"], context=reply["context"], model="notes-1")


def pytest_lamb_targets():
    return {"notes": NotesTutor()}
