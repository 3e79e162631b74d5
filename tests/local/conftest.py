import pytest


@pytest.fixture
def scored(project):
    """Runs one metric on recorded answers, given by case id, and returns their results by case id."""

    def run(metric, cases, *options, judges="none", **dataset):
        listed = [{"id": name, "input": "Tell me about it.", **case} for name, case in cases.items()]
        project.run(project.dataset(listed, **dataset), f"--lamb-judges={judges}", f"--lamb-metrics={metric}", *options)
        return {result["case_id"]: result for result in project.report()["results"]}

    return run
