"""Rules on the code and data in an answer. They are parsed, never run."""

import ast
import re
import textwrap
import warnings
from collections.abc import Callable
from typing import Any

from pytest_lamb_eval.metrics.language.markup import without_invisible
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.rules.finding import Finding

_INLINE = re.compile(r"`([^`\n]+)`")
_SQL_DIALECTS = ("postgres", "mysql", "sqlite", "tsql", "oracle")
_SQL_OPENING = re.compile(
    r"(?:\s|\(|--[^\n]*+|/\*.*?\*/)*+(select|with|insert|update|delete|create|alter|drop|truncate|merge|grant|revoke|begin"
    r"|start|commit|rollback|explain|set|use|show|describe|pragma|values)\b",
    re.IGNORECASE | re.DOTALL,
)


def python_syntax(answer: Visible) -> Finding:
    return _parses(answer, "Python", {"python", "python3", "py", "pycon"}, _python_fault)


def sql_syntax(answer: Visible) -> Finding:
    return _parses(answer, "SQL", {"sql", "postgresql", "psql", *_SQL_DIALECTS}, _sql_fault)


def json_schema(answer: Visible, schema: dict[str, Any]) -> Finding:
    from pytest_lamb_eval.metrics.rules.schema import json_fault

    return _parses(answer, "JSON", {"json"}, lambda code: json_fault(code, schema))


def _parses(answer: Visible, kind: str, labels: set[str], fault_in: Callable[[str], str | None]) -> Finding:
    """The blocks fenced as this kind, or else those fenced as no kind, or else the whole answer."""
    fenced = [(block.label, textwrap.dedent(block.text)) for block in answer.code_blocks]
    blocks = [code for label, code in fenced if label in labels] or [code for label, code in fenced if not label]
    text = without_invisible(answer.source)
    inline = _INLINE.fullmatch(text.strip())
    for number, code in enumerate(blocks or [inline[1] if inline else textwrap.dedent(text).strip()], 1):
        try:
            fault = fault_in(code)
        except (RecursionError, MemoryError):
            fault = "it is nested too deeply"
        if fault:
            place = f"block {number}" if blocks else f"the answer has no {kind} block, and as a whole it"
            return Finding(False, f"{place} is not valid: {fault[:300]}")
    return Finding(True, f"valid {kind}")


def _python_fault(code: str) -> str | None:
    if code.lstrip().startswith(">>>"):
        code = "\n".join(line[4:] for line in code.splitlines() if line.startswith((">>>", "...")))
    try:
        with warnings.catch_warnings(action="ignore"):  # under -W error, an odd escape would count as a fault
            statements = ast.parse(code).body
    except SyntaxError as error:
        return f"line {error.lineno}: {error.msg}"
    except ValueError as error:
        return str(error)
    # "Sorry" and "Answer: yes" are Python too.
    prose = (ast.Module, ast.Expr, ast.Name, ast.Constant, ast.Tuple, ast.AnnAssign, ast.expr_context)
    nodes = [node for statement in statements for node in ast.walk(statement)]
    assigns = any(isinstance(node, ast.AnnAssign) and node.value for node in nodes)
    return None if assigns or not all(isinstance(node, prose) for node in nodes) else "it holds no code"


def _sql_fault(code: str) -> str | None:
    """Valid in any common dialect is valid."""
    if not _SQL_OPENING.match(code):
        return "it does not start with an SQL statement"
    fault = _dialect_fault(code, _SQL_DIALECTS[0])
    return fault if fault and all(_dialect_fault(code, dialect) for dialect in _SQL_DIALECTS[1:]) else None


def _dialect_fault(code: str, dialect: str) -> str | None:
    import sqlglot
    from sqlglot import errors, exp

    try:
        statements = [statement for statement in sqlglot.parse(code, dialect=dialect) if statement]
    except errors.ParseError as error:
        first = error.errors[0] if error.errors else {"line": 1, "highlight": code[:20]}
        return f"line {first['line']}, near {first['highlight']!r}"
    except errors.SqlglotError:
        return "a quote or a comment is not closed"
    # The parser lets these pass.
    for statement in statements:
        if isinstance(statement, exp.Command) and statement.name.upper() in ("CREATE", "ALTER", "DROP"):
            return f"its {statement.name.upper()} statement cannot be read"
        if isinstance(statement, exp.Alias | exp.Condition):
            return f"{statement.sql()!r} is no statement"
        if any(not part.expressions for part in statement.find_all(exp.Select, exp.Update)):
            return "a SELECT or an UPDATE names no column"
    slip = re.search(r",\s*(?:FROM|WHERE|,|;|\Z)(?!\w)", re.sub(r"'[^']*'|--.*", "x", code), re.IGNORECASE)
    return "a comma is followed by nothing" if slip else None
