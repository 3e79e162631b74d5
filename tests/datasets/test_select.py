from collections import Counter
from pathlib import Path

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import parse_case
from pytest_lamb_eval.inputs.datasets.select import select_cases
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.models.case import DatasetFile


def file_of(language):
    """100 cases: 60 of maths and 40 of art, a fifth to abstain from, and one critical."""
    cases = []
    for n in range(100):
        metadata = {"language": language, "domain": "maths" if n < 60 else "art", "should_abstain": n % 5 == 0}
        metadata |= {"split": "dev" if n < 10 else "test", "severity": "critical" if n == 77 else "medium"}
        cases.append(parse_case({"id": f"c{n}", "input": "q", "metadata": metadata}))
    return DatasetFile(language, Path(language), cases, {case.key: 1 for case in cases})


FILES = [file_of("en"), file_of("es")]


@pytest.fixture
def select(tmp_path):
    def selected(files=FILES, **flags):
        return [
            case for file in select_cases(files, load_settings(tmp_path, flags)[0].evaluation) for case in file.cases
        ]

    return selected


def test_filters_combine(select):
    cases = select(language=["Spanish"], domain=["Maths,art"], split=["dev"])
    assert [case.key for case in cases] == [("es", f"c{n}") for n in range(10)]


def test_a_filter_that_finds_nothing_is_an_error(select):
    with pytest.raises(SetupError, match=r"--lamb-domain: .*did you mean 'maths'"):
        select(domain=["art,math"])
    with pytest.raises(SetupError, match="no case has domain art and split dev"):
        select(domain=["art"], split=["dev"])


@pytest.mark.parametrize("seed", range(10))
def test_a_sample_is_stratified(select, seed):
    cases = select(max_cases=60, seed=seed)
    ids = {language: [case.id for case in cases if case.metadata.language == language] for language in ("en", "es")}
    assert ids["en"] == ids["es"]
    assert "c77" in ids["en"]
    assert Counter(case.metadata.domain for case in cases) == {"maths": 36, "art": 24}
    assert 12 <= sum(case.metadata.should_abstain for case in cases) <= 14


def test_a_sample_has_the_size_asked_for_and_grows_by_adding(select):
    samples = [{case.key for case in select(max_cases=size)} for size in (1, 2, 7, 50, 200, 999)]
    assert [len(sample) for sample in samples] == [1, 2, 7, 50, 200, 200]
    assert samples[0] < samples[1] < samples[2] < samples[3]
    assert samples[1] == {("en", "c77"), ("es", "c77")}


@pytest.mark.parametrize("seed", range(20))
def test_adding_a_case_does_not_reshuffle_a_sample(select, seed):
    metadata = {"domain": ("maths", "art", "music")[seed % 3], "should_abstain": seed % 2 == 0}
    added = parse_case({"id": f"new{seed}", "input": "q", "metadata": metadata})
    grown = DatasetFile("en", Path("en"), [added, *FILES[0].cases], {})
    before, after = ({case.key for case in select([file], max_cases=40, seed=seed)} for file in (FILES[0], grown))
    assert len(before - after) <= 2


def test_only_the_seed_decides_a_sample(select):
    sample = {case.key for case in select(max_cases=21)}
    assert sample == {case.key for case in select(FILES[::-1], max_cases=21)}
    assert sample != {case.key for case in select(max_cases=21, seed=1)}
