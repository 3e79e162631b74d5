"""The assertions in promptfoo's `__expected` columns, as rules and reference answers."""

import re

from pytest_lamb_eval.inputs.datasets.fields import Fields

COLUMN = re.compile(r"__expected\d*")
# promptfoo's types are lower-case words with hyphens. Of the single words, only these are types and not an answer.
_ASSERTION = re.compile(
    r"(?P<type>(?:not|is|llm|model|context|answer|contains|icontains|starts|rouge|g|word|tool)(?:-[a-z]+)+"
    r"|i?contains|equals|regex|similar|factuality|grade|javascript|python|ruby|fn|eval|file|latency|cost|levenshtein"
    r"|perplexity|classifier|moderation|webhook|bleu|gleu|meteor)(?:\((?P<limit>[\d.]+)\))?(?::(?P<value>.*))?",
    re.DOTALL,
)


def apply_assertion(text: str, fields: Fields) -> bool:
    """Adds it to a case's fields. False where there is no such check here."""
    found = _ASSERTION.fullmatch(text.strip())
    if found and found["value"] is None and not (found["limit"] or re.match("(not-)?(is|contains)-", found["type"])):
        found = None
    kind, value = (found["type"], (found["value"] or "").strip()) if found else ("similar", text)
    if kind in ("similar", "factuality", "model-graded-factuality"):
        return bool(fields.setdefault("expected_output", value) == value)
    name, rule = _rule(kind.replace("icontains", "contains"), value, found["limit"] if found else None)
    if not name:
        return False
    if not isinstance(rules := fields.setdefault("rules", {}), dict):
        return False
    if isinstance(rule, list) and isinstance(rules.get(name), list):
        rules[name] = [*rules[name], *rule]
        return True
    return bool(rules.setdefault(name, rule) == rule)


def _rule(kind: str, value: str, limit: str | None) -> tuple[str, object]:
    phrases = [phrase.strip() for phrase in value.split(",")] if kind.endswith(("-all", "-any")) else [value]
    rules: dict[str, tuple[str, object]] = {
        "contains": ("required_phrases", phrases),
        "contains-all": ("required_phrases", phrases),
        "contains-any": ("regex", "(?i)" + "|".join(map(re.escape, phrases))),
        "not-contains": ("forbidden_phrases", phrases),
        "not-contains-any": ("forbidden_phrases", phrases),
        "starts-with": ("regex", rf"\A{re.escape(value)}"),
        "equals": ("equals", value),
        "regex": ("regex", value),
    }
    bare: dict[str, tuple[str, object]] = {"is-json": ("json_schema", {}), "latency": ("max_latency_ms", limit)}
    return (rules if value else bare).get(kind, ("", None))
