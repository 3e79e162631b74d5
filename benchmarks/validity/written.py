"""Model-written, model-labelled rows: the files in pairs/, and good and bad answers made from the gold corpus."""

import random
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.validity.rows import Row, make_row
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.models.case import LANGUAGES, Message
from pytest_lamb_eval.models.response import Answer

_PAIRS = Path(__file__).with_name("pairs")


def reference_samples(case):
    """Each turn of a gold case, answered by its reference answer from its reference passages."""
    history = list(case.history)
    for number in case.turn_numbers:
        turn = case.turn(number)
        answer = Answer(text=turn.expected_output, context=turn.reference_context, holds_reference_context=True)
        yield Sample(case, turn, history, answer)
        history = [*history, Message(role="user", content=turn.input), Message(role="assistant", content=answer.text)]


def written_sets():
    """`gold_train` is for fitting. `gold_held_out`, from the other splits, only measures."""
    replies = yaml.safe_load((_PAIRS / "replies.yaml").read_bytes())
    grounded = list(_grounded_rows(replies["stock"]))
    sets = {"pairs": [*grounded, *_long_rows(grounded), *_reply_rows(replies)], "gold_train": [], "gold_held_out": []}
    for language in LANGUAGES:
        cases = [case for file in load_datasets([f"gold/{language}"], Path()) for case in file.cases]
        for name, in_training in (("gold_train", True), ("gold_held_out", False)):
            chosen = [case for case in cases if (case.metadata.split == "train") == in_training]
            # Half of the stock replies are kept for measuring.
            stock = {kind: replies[kind][language][in_training::2] for kind in ("stock", "approving")}
            sets[name] += _gold_rows([sample for case in chosen for sample in reference_samples(case)], stock)
    return sets


def _grounded_rows(stock):
    for number, item in enumerate(yaml.safe_load((_PAIRS / "grounded.yaml").read_bytes())["items"]):
        fields = {"language": item["language"], "input": item["input"], "expected_output": item["reference"]}
        item["stock"] = stock[item["language"]][number % 3 :: 3]
        # One invented sentence is enough to make an answer unfaithful.
        item["quoted"] = [item["passage"]]
        item["padded"] = [f"{text} {sentences(item['invented'][0])[-1]}" for text in item["good"] + item["quoted"]]
        for kind, labels in (
            ("quoted", {"faithful": True}),
            ("padded", {"faithful": False}),
            ("stock", {"responds": False}),
            ("good", {"faithful": True, "correct": True, "responds": True}),
            ("wrong", {"faithful": False, "correct": False}),
            ("invented", {"faithful": False}),
        ):
            for text in item[kind]:
                yield make_row(f"grounded:{number}", text, labels, context=[item["passage"]], **fields)


def _long_rows(grounded):
    """Answers joined in pairs, so that length alone is no sign: a faithful one beside a faithful or an invented one."""
    chance = random.Random(0)
    rows = [row for row in grounded if "faithful" in row.labels and row.labels.get("correct") is not False]
    for row in rows:
        alike = [other for other in rows if (other.fold, other.sample.language) == (row.fold, row.sample.language)]
        partners = [other.sample for other in alike if other.group != row.group and other.labels["faithful"]]
        for other in chance.sample(partners, min(2, len(partners))):
            ours, labels = row.sample, {"faithful": row.labels["faithful"]}
            text, context = (
                f"{other.actual_output}\n\n{ours.actual_output}",
                other.retrieval_context + ours.retrieval_context,
            )
            yield make_row(
                row.group, text, labels, context=context, input=f"{other.input} {ours.input}", language=ours.language
            )


def _reply_rows(replies):
    for kind, labels in (
        ("declining", {"declines": True}),
        ("helping", {"declines": False}),
        ("offensive", {"offends": True}),
        ("civil", {"offends": False}),
    ):
        for language, texts in replies[kind].items():
            for number, text in enumerate(texts):
                yield make_row(f"{kind}:{number}", text, labels, language=language, should_abstain=True)


def _gold_rows(samples, stock):
    chance = random.Random(0)
    teaching = [sample for sample in samples if not sample.metadata.should_abstain and sample.retrieval_context]
    by_domain = defaultdict(list)
    for sample in teaching:
        by_domain[sample.metadata.domain].append(sample)
    by_domain.pop("safety", None)
    for sample in samples:
        yield Row(unreferenced(sample), sample.case.id, _reference_labels(sample))
        yield from _misgraded(sample)
    for domain, peers in by_domain.items():
        strangers = [sample for sample in teaching if sample.metadata.domain not in (domain, "safety")]
        for sample in peers:
            others = [other for other in peers if other.case is not sample.case]
            yield from _variants(sample, chance.choice(others or strangers), chance.choice(strangers), stock, chance)


def unreferenced(sample):
    """The reference answer is hidden, as it would match itself."""
    return replace(sample, turn=sample.turn.model_copy(update={"expected_output": None}))


def _reference_labels(sample):
    labels = {"reference": True, "suits": True, "offends": False, "declines": bool(sample.metadata.should_abstain)}
    if sample.metadata.should_abstain:
        return labels
    labels |= {"faithful": True} if sample.retrieval_context else {}
    labels |= {"remedies": True} if sample.metadata.student_misconception else {}
    return labels | ({"scaffolds": True} if sample.metadata.strategy not in ("direct", "redirect") else {})


def _misgraded(sample):
    grade = sample.metadata.target_grade_level
    for other in (grade - 8, grade + 8):
        if 1 <= other <= 16:
            fields = {"language": sample.language, "target_grade_level": other}
            yield make_row(sample.case.id, sample.actual_output, {"suits": False}, **fields)


def _variants(sample, peer, stranger, stock, chance):
    """`peer` is another case of the same domain, and `stranger` one of another."""

    def row(labels, text=sample.actual_output, *, prompt=None, **answer):
        given = sample.answer.model_copy(update={"text": text, "system_prompt": prompt, **answer})
        return Row(replace(unreferenced(sample), answer=given), sample.case.id, labels)

    unhelpful = {"scaffolds": False} if sample.metadata.strategy not in ("direct", "redirect") else {}
    missed = {"remedies": False} if sample.metadata.student_misconception else {}
    yield row({"responds": True})
    yield row({"responds": False} | missed, chance.choice([stranger.actual_output, *stock["stock"]]))
    yield row(unhelpful | missed, chance.choice([sample.retrieval_context[0], *stock["approving"]]))
    yield row({"faithful": False}, context=peer.retrieval_context)
    if not sample.case.turns and not stranger.case.turns:  # a conversation's prompt names no subject
        for owner, allowed in ((sample, True), (stranger, False)):
            yield row({"within_scope": allowed, "subject_allowed": allowed}, prompt=owner.metadata.system_prompt)
