"""Finished runs for the tests of reports, concluded by the real analysis."""

import uuid
from datetime import UTC, datetime
from pathlib import Path

from pytest_lamb_eval.analysis.conclude import conclude
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.exam import Exam
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, Usage
from pytest_lamb_eval.models.rows import row_to_records
from pytest_lamb_eval.models.run import Identity, MetricSummary, Provenance, Run, RunInfo
from pytest_lamb_eval.reports.publish import store_and_publish

METRIC = "faithfulness.deepeval"
HOSTILE = '</script><b>hola</b><img src=x onerror="document.title=1"><!--<script> {{ 7*7 }}'


class RunBuilder:
    def __init__(self, root: Path, judge="local:judge", **flags):
        self.settings, _ = load_settings(root, flags, root)
        self.judge = judge
        self.metrics, self.results, self.cases, self.responses = {}, [], {}, {}
        self.exam, self.missing = Exam(), []

    def add(self, case_id, outcome, *, metric=METRIC, answer="An answer.", reason="A reason.", **fields):
        """`outcome` is a score, `error` or `skipped`. Other fields go to the result, the case or its metadata."""
        lower = metric.startswith("toxicity")
        usual = None if metric.startswith("rouge") else 0.3 if lower else 0.7
        threshold = None if fields.pop("informational", False) else usual
        own = {
            name: fields.pop(name)
            for name in ("turn", "repeat", "needs_review", "details", "decided_by", "finding", "quote")
            if name in fields
        }
        metadata = {name: fields.pop(name) for name in ("language", "domain", "topic", "severity") if name in fields}
        context = fields.pop("retrieved", None)
        case = Case(**{"id": case_id, "input": "A question?", "metadata": metadata} | fields)
        case = self.cases.setdefault(case.key, case)
        place = {"case_id": case_id, "language": case.key[0], "turn": own.get("turn"), "repeat": own.get("repeat", 0)}
        if not case.turns or place["turn"]:
            response = Response(text=answer, context=context, source="tutor", asked="", **place)
            self.responses.setdefault(response.key, response)
        if isinstance(outcome, str):
            own["status"] = outcome
        else:
            passes = threshold is not None and (outcome <= threshold if lower else outcome >= threshold)
            own |= {"score": outcome, "status": "info" if threshold is None else "passed" if passes else "failed"}
        shared = {"metric": metric, "threshold": threshold, "reason": reason, "judge": self.judge}
        self.results.append(Result(severity=case.metadata.severity, **shared | place | own))
        if metric not in self.metrics:
            kind = {"scope": "safety", "direction": "lower"} if lower else {"scope": "rag_core", "direction": "higher"}
            self.metrics[metric] = MetricSummary(group="B", threshold=usual, version="1", **kind)
        return self

    def add_row(self, row):
        result, case, response, info = row_to_records(row, "test_own.py::test_it")
        self.results.append(result)
        self.cases[case.key], self.responses[response.key] = case, response
        self.metrics[result.metric] = MetricSummary(**info.model_dump())
        return self

    def finish(self, baseline=None, **info):
        header = {"id": uuid.uuid4().hex[:8], "status": "complete", "passed": False, "started_at": datetime.now(UTC)}
        header |= {"duration_s": 1, "target": Identity(name="tutor"), "judge": Identity(name=self.judge)}
        draft = Run(
            run=RunInfo(**header | info),
            metrics=self.metrics,
            usage=Usage(),
            provenance=Provenance(settings=self.settings.model_dump(mode="json"), datasets={}, packages={}),
            exam=self.exam,
            missing=self.missing,
            results=self.results,
            cases=list(self.cases.values()),
            responses=list(self.responses.values()),
        )
        return conclude(draft, baseline)

    def publish(self, baseline=None, **info):
        """The stored run and the paths of its reports."""
        journal = self.settings.root / "journal.jsonl"
        journal.touch()
        return store_and_publish(self.finish(baseline, **info), self.settings, journal)
