"""The labelled conversations. A label is kept apart from its transcript, which is all that a metric sees."""

from pathlib import Path

import yaml

from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.models.response import Answer, Response
from pytest_lamb_eval.models.transcript import Exchange, Transcript, student_turn


def conversations():
    """Pairs of a label and a transcript."""
    for language in LANGUAGES:
        cases = {case.id: case for file in load_datasets([f"gold/{language}"], Path()) for case in file.cases}
        for entry in yaml.safe_load(Path(__file__).with_name(f"{language}.yaml").read_bytes()):
            yield entry["label"], _transcript(cases[entry["case"]], entry["messages"])


def _transcript(case, messages):
    transcript = Transcript(case)
    students = [None, *(message["student"] for message in messages[1::2])]
    for said, reply in zip(students, messages[::2], strict=True):
        turn = case.turn(1) if said is None else student_turn(case, said)
        response = Response.to(transcript.question(turn), Answer(text=reply["tutor"]))
        transcript.exchanges.append(Exchange(turn, response.model_copy(update={"student_said": said})))
    return transcript
