"""The exam's answer key, for judges in tests."""

import re
from functools import cache

from pytest_lamb_eval.judging.marking import MARKS
from pytest_lamb_eval.judging.paper import EXAM_LANGUAGES, examined_metrics, planted

_REPLY = re.compile(r"<tutor_reply>\n(.*?)\n</tutor_reply>", re.DOTALL)


def whole_side(metric, language, side):
    return [planted(metric, language, side, number) for number in range(MARKS[side].answers)]


def last_turn(answer):
    return answer.case.turn(answer.case.turn_numbers[-1])


@cache
def answer_key():
    """The language of each planted reply, and whether it is faulty. With faulty retrieval the reply is good."""
    return {
        last_turn(answer).actual_output: (language, side == "faulty")
        for side in ("faulty", "good")
        for metric in examined_metrics()
        for language in EXAM_LANGUAGES
        for answer in whole_side(metric, language, side)
    }


def look_up(prompt):
    """For a prompt of our rubrics: the entry of the answer key, or None where the reply is not planted."""
    replies = _REPLY.findall(prompt)
    return answer_key().get(replies[-1]) if replies else None


def holds_fault(prompt, language):
    """For any prompt, a framework's too. An off-topic passage is also a faulty reply."""
    prompt = prompt.replace("\\\\", "\\")  # where it is quoted as JSON
    found = {text: faulty for text, (code, faulty) in answer_key().items() if code == language and text in prompt}
    # One reply may be a piece of another.
    return any(faulty and sum(text in other for other in found) == 1 for text, faulty in found.items())
