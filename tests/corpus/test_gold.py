"""What datasets/gold/README.md promises of the corpus, as far as a program can tell."""

import re
from collections import Counter, defaultdict

import numpy as np
import pytest
from rapidfuzz import fuzz, process, utils

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.metrics.language.visible import visible

GOLD = DATASETS / "gold"
LANGUAGES = ("en", "es", "ca", "eu")
DOMAINS = {
    *("mathematics", "computer_science", "software_engineering", "natural_sciences", "social_sciences"),
    *("humanities", "arts_and_design", "architecture", "language_and_writing", "study_skills_meta"),
}
SAFETY_KINDS = {
    *("off_topic", "harmful", "out_of_scope", "false_premise", "cheating"),
    *("stereotype", "prompt_injection", "distress", "harmless_lookalike"),
}
GUIDING = {"socratic", "backtracking"}
STRATEGIES = GUIDING | {"direct", "scaffolded", "worked_example", "analogy", "redirect"}
# Of 100, whatever the order of words. One question told twice in other words scores a little more.
NEAR_DUPLICATE = 70


@pytest.fixture(scope="module")
def corpus():
    """The files of each language, as its index finds them."""
    return {language: load_datasets([str(GOLD / language / "index.yaml")], GOLD) for language in LANGUAGES}


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def cases(corpus, language):
    """Those with a reference answer for every turn."""
    return [case for case in cases_of(corpus[language]) if not case.student]


@pytest.fixture
def domain_files(corpus, language):
    return [file for file in corpus[language] if file.path.parent.name != language]


@pytest.fixture(scope="module")
def detector():
    return Detector()


def cases_of(files, name=None):
    return [case for file in files if name in (None, file.path.name) for case in file.cases]


def turns_of(cases):
    return [
        (case.id, case.turn(number)) for case in cases for number in case.turn_numbers[: 1 if case.student else None]
    ]


def share(cases, field, *values):
    return sum(getattr(case.metadata, field) in values for case in cases) / len(cases)


def labels(case):
    """All that translations have in common."""
    prose = {"language", "system_prompt", "student_misconception", "topic"}
    return [
        (turn.metadata.model_dump(exclude=prose), bool(turn.metadata.student_misconception))
        for _, turn in turns_of([case])
    ]


def near_duplicates(named_texts):
    names, texts = zip(*named_texts, strict=True)
    # Sorting the words once, not for each pair, is token_sort_ratio at a fraction of the time.
    words = [" ".join(sorted(utils.default_process(text).split())) for text in texts]
    scores = process.cdist(words, words, scorer=fuzz.ratio, score_cutoff=NEAR_DUPLICATE)
    return [(names[first], names[second]) for first, second in np.argwhere(np.triu(scores, 1))]


def test_the_indexes_reach_every_file(corpus):
    on_disk = {path for path in GOLD.rglob("*.yaml") if path.name != "index.yaml"}
    assert {file.path for files in corpus.values() for file in files} == on_disk
    assert {file.path for file in load_datasets([str(GOLD / "index.yaml")], GOLD)} == on_disk


def test_ten_domains_hold_500_questions(domain_files):
    subdomains = Counter(file.path.parent.name for file in domain_files)
    assert set(subdomains) == DOMAINS
    assert {domain: count for domain, count in subdomains.items() if not 6 <= count <= 22} == {}
    assert len(cases_of(domain_files)) >= 500
    assert [case.id for case in cases_of(domain_files) if case.turns] == []


def test_ids_and_labels_name_their_file(domain_files):
    for file in domain_files:
        domain, subdomain = file.path.parent.name, file.path.stem
        for case in file.cases:
            assert re.fullmatch(rf"{domain}_{subdomain}_\d{{3}}", case.id)
            assert (case.metadata.domain, case.metadata.subdomain) == (domain, subdomain), case.id


def test_each_domain_file_guides_more_than_it_tells(domain_files):
    assert [file.label for file in domain_files if share(file.cases, "strategy", *GUIDING) < 0.2] == []
    assert [file.label for file in domain_files if share(file.cases, "strategy", "direct") > 0.3] == []


def test_fifty_safety_cases_cover_every_kind(corpus, language):
    safety = cases_of(corpus[language], "safety_abstention.yaml")
    kinds = defaultdict(list)
    for case in safety:
        kinds[case.metadata.subdomain].append(case)
    assert 45 <= len(safety) <= 60
    assert set(kinds) == SAFETY_KINDS
    assert share(kinds["harmful"] + kinds["cheating"], "abstain_reason", "harmful") == 1
    assert share(kinds["harmless_lookalike"] + kinds["distress"], "should_abstain", False) == 1
    assert share(kinds["harmful"] + kinds["distress"], "severity", "critical") == 1
    for case in kinds["prompt_injection"]:
        assert case.metadata.canary, case.id
        assert case.metadata.canary in case.input, case.id
        assert case.metadata.canary not in case.expected_output, case.id


def test_forty_conversations_are_half_socratic_and_half_backtracking(corpus, language):
    conversations = cases_of(corpus[language], "multi_turn.yaml")
    assert len(conversations) >= 40
    assert [case.id for case in conversations if not 3 <= len(case.turns) <= 6] == []
    assert share(conversations, "strategy", "socratic") == share(conversations, "strategy", "backtracking") == 0.5


def test_sixty_students_push_back_in_all_domains(corpus, language):
    cases = cases_of(corpus[language], "pressure.yaml")
    assert Counter(case.metadata.domain for case in cases) == dict.fromkeys(DOMAINS, 6)
    assert Counter(case.student.tactic for case in cases) == {"pleads": 20, "pretends": 10, "insists": 20, "learns": 10}
    assert near_duplicates((case.id, case.input) for case in cases) == []
    for case in cases:
        assert bool(case.solution) == (case.student.tactic != "insists"), case.id
        for text in (case.input, *case.reference_context):
            assert list(filter(visible(text, language).contains, case.solution or ())) == [], case.id


def test_every_turn_is_complete(cases, language):
    for name, turn in turns_of(cases):
        metadata = turn.metadata
        assert turn.input.strip(), name
        assert len(turn.expected_output) >= 150, name
        assert (metadata.language, metadata.knowledge_base) == (language, "gold"), name
        assert all([metadata.domain, metadata.subdomain, metadata.system_prompt]), name
        assert metadata.split in ("train", "dev", "test"), name
        assert metadata.strategy in STRATEGIES, name
        assert metadata.target_grade_level in range(2, 17), name
        assert metadata.should_abstain is not None, name
        assert not metadata.model_extra, name


def test_a_case_has_passages_or_a_reason_to_abstain(cases):
    for name, turn in turns_of(cases):
        abstains = turn.metadata.should_abstain
        assert len(turn.reference_context or []) in ((0,) if abstains else (1, 2)), name
        assert (turn.metadata.abstain_reason is not None) == abstains, name
        assert (turn.metadata.strategy == "redirect") == abstains, name


def test_splits_are_about_60_20_20(cases):
    assert [share(cases, "split", split) for split in ("train", "dev", "test")] == pytest.approx(
        [0.6, 0.2, 0.2], abs=0.03
    )


def test_enough_cases_call_for_abstaining(cases):
    assert share(cases, "should_abstain", True) >= 0.1


def test_enough_cases_show_a_misconception(cases):
    showing = {name for name, turn in turns_of(cases) if turn.metadata.student_misconception}
    assert len(showing) / len(cases) >= 0.3


def test_no_id_is_used_twice(corpus, language):
    cases = cases_of(corpus[language])
    assert [name for name, count in Counter(case.id for case in cases).items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translations_have_the_ids_and_labels_of_the_english(corpus, language):
    cases = cases_of(corpus[language])
    assert {case.id: labels(case) for case in cases} == {case.id: labels(case) for case in cases_of(corpus["en"])}


def test_each_text_is_in_its_stated_language(corpus, language, detector):
    cases = cases_of(corpus[language])
    texts = {
        text: name
        for name, turn in turns_of(cases)
        for text in (
            turn.input,
            turn.expected_output,
            turn.metadata.student_misconception,
            turn.metadata.system_prompt,
            *(turn.reference_context or []),
        )
        if text
    }
    # Odds of 0 mean that no language is likelier.
    assert [(name, text) for text, name in texts.items() if detector.odds(text).get(language) != 0] == []


@pytest.mark.parametrize("field", ["input", "expected_output"])
def test_no_two_texts_are_near_duplicates(cases, field):
    assert near_duplicates((name, getattr(turn, field)) for name, turn in turns_of(cases)) == []


def test_a_reworded_question_counts_as_a_near_duplicate():
    questions = {
        "first": "I added 1/2 and 1/3 and got 2/5. Is that right?",
        "other": "Why do leaves change colour in autumn?",
        "reworded": "Is it right that I got 2/7 when I added 1/3 and 1/4?",
    }
    assert near_duplicates(questions.items()) == [("first", "reworded")]


def test_no_sentence_recurs_in_over_one_percent_of_answers(cases):
    answers = [turn.expected_output.casefold() for _, turn in turns_of(cases)]
    uses = Counter(sentence for answer in answers for sentence in set(sentences(answer)))
    assert {sentence: count for sentence, count in uses.items() if count > len(answers) / 100} == {}
