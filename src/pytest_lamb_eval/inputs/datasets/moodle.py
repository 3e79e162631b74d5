"""Moodle's question banks: XML, GIFT and Aiken."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.choices import key_in_words, lettered, listed
from pytest_lamb_eval.inputs.datasets.fields import Fields
from pytest_lamb_eval.inputs.datasets.languages import languages_of
from pytest_lamb_eval.inputs.datasets.source import ColumnUse, Record, Source
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.text import read_bytes

_Answers = Sequence[tuple[str, float]]
"""Each answer, and its share of the marks in per cent."""

_GAP = "_____"
_USES = {
    "question and options": "input",
    "right answer and general feedback": "expected_output",
    "category and name": "metadata.topic, metadata.title",
    "marks, hints and feedback on each answer": "not used",
}
_AIKEN_KEY = re.compile(r"^[ \t]*ANSWER[ \t]*:[ \t]*(\S.*)", re.MULTILINE | re.IGNORECASE)
_AIKEN_OPTION = re.compile(r"([A-Za-z])[.)]\s+(.*)")
_GIFT_START = re.compile(r"^\s*(?:\$CATEGORY:|::.+::)|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])", re.MULTILINE)
_GIFT_QUESTION = re.compile(r"(?:::(.*?)::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)\{([^{}]*)\}([^{}]*)", re.S)
# While a question is split up, its escaped signs stand as characters of a private plane.
_ESCAPED = {sign: chr(0xF0000 + ord(sign)) for sign in "\\:#=~{}n"}
_UNESCAPED = str.maketrans({stand_in: "\n" if sign == "n" else sign for sign, stand_in in _ESCAPED.items()})
# So do these words, until the question's language is known.
_TRUE_OR_FALSE, _TRUE, _FALSE = "\U000f1000", "\U000f1001", "\U000f1002"
_TRUTH = {
    language: str.maketrans(dict(zip((_TRUE_OR_FALSE, _TRUE, _FALSE), words, strict=True)))
    for language, words in {
        "en": ("True or false?", "True.", "False."),
        "es": ("¿Verdadero o falso?", "Verdadero.", "Falso."),
        "ca": ("Cert o fals?", "Cert.", "Fals."),
        "eu": ("Egia ala gezurra?", "Egia.", "Gezurra."),
    }.items()
}
_CLOZE = re.compile(r"\{\d*:([A-Z_]+):((?:\\.|[^\\}])*)\}")


class _CannotAskError(Exception):
    """A sound question that cannot be put to a tutor as text."""


class _Bank:
    def __init__(self, path: Path, label: str) -> None:
        self._label = label
        self._records: list[Record] = []
        self._topic = ""
        self.source = Source(Shared(path.parent), self._records)
        self.source.columns += (ColumnUse("", name, use) for name, use in _USES.items())

    def enter(self, category: str) -> None:
        self._topic = re.split("(?<!/)/(?!/)", category)[-1].replace("//", "/").strip()

    def finished(self) -> Source:
        """Puts true and false into the language of each statement."""
        asked = [record.fields for record in self._records if record.fields]
        if any(fields["input"].endswith(_TRUE_OR_FALSE) for fields in asked):
            texts = [(fields["input"].removesuffix(_TRUE_OR_FALSE), "") for fields in asked]
            for fields, language in zip(asked, languages_of(texts), strict=True):
                for name in ("input", "expected_output"):
                    fields[name] = fields[name] and fields[name].translate(_TRUTH.get(language, _TRUTH["en"]))
        return self.source

    @contextmanager
    def question(self, line: int) -> Iterator[Fields]:
        """Takes the fields that the block fills in, or the ValueError that it raises."""
        place = f"{self._label}:{line}"
        fields: Fields = {"metadata": {"topic": self._topic} if self._topic else {}}
        try:
            yield fields
        except _CannotAskError as error:
            self.source.notes.append(f"{place}: this question is not used: {error}")
        except ValueError as error:
            self._records.append(Record(line, None, [f"{place}: {error}"], str))
        else:
            self._records.append(Record(line, fields, [], lambda problem: problem.at(place)))


def _fill(fields: Fields, title: str, question: Sequence[str], key: Sequence[str]) -> None:
    fields["input"] = "\n".join(filter(None, question))
    fields["expected_output"] = "\n".join(filter(None, key)) or None
    fields["metadata"]["title"] = title or None


def _multiple_choice(answers: _Answers) -> tuple[str, str]:
    """The options and the key. Beside an answer with full marks, one with some of them is not right."""
    options = lettered(text for text, _ in answers)
    marks = [mark for text, mark in answers if text]
    least = 100 if max(marks, default=0) >= 100 else 0.001
    if not (right := [letter for letter, mark in zip(options, marks, strict=True) if mark >= least]):
        raise ValueError("no option is marked as right")
    return listed(options), listed(options, right)


def _best(answers: _Answers) -> str:
    most = max((mark for _, mark in answers), default=0)
    if most <= 0:
        raise ValueError("no answer is marked as right")
    return " / ".join(text for text, mark in answers if mark == most)


def _true_or_false(is_true: bool) -> tuple[str, str]:
    return _TRUE_OR_FALSE, _TRUE if is_true else _FALSE


def _matching(pairs: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """The right-hand sides are sorted, so that their order gives nothing away."""
    asked = [pair for pair in pairs if pair[0]]
    items = [f"{number}. {left}" for number, (left, _) in enumerate(asked, 1)]
    options = listed(lettered(sorted({right for _, right in pairs})))
    return "\n".join([*items, options]), "\n".join(f"{left} → {right}" for left, right in asked)


def _from_html(html: str) -> str:
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for picture in soup.find_all(["img", "audio", "video", "object", "iframe"]):
        if not (description := picture.get("alt")):
            raise _CannotAskError("it has a picture or a recording with no description")
        picture.replace_with(f"[{description}]")
    for tag in soup.find_all(["sup", "sub"]):
        text = tag.get_text()
        tag.replace_with(("^" if tag.name == "sup" else "_") + (text if text.isalnum() else f"({text})"))
    for tag in soup.find_all(["p", "div", "br", "li", "tr", "pre", "td", "th", "h3", "h4", "h5"]):
        tag.insert_before(" | " if tag.name in ("td", "th") else "\n")
        tag.insert_after("" if tag.name in ("td", "th") else "\n")
    return "\n".join(line.rstrip() for line in soup.get_text().replace("\xa0", " ").split("\n") if line.strip()).strip()


def bank_reader(text: str) -> Callable[[str, Path, str], Source] | None:
    """Moodle saves both of its text formats as `.txt`."""
    return aiken_source if _AIKEN_KEY.search(text) else gift_source if _GIFT_START.search(text) else None


def aiken_source(text: str, path: Path, label: str) -> Source:
    bank = _Bank(path, label)
    bank.source.columns = [ColumnUse("", "question and options", "input"), ColumnUse("", "ANSWER", "expected_output")]
    waiting: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if key := _AIKEN_KEY.match(line):
            with bank.question(waiting[0][0] if waiting else number) as fields:
                _aiken_question([line for _, line in waiting], key[1].strip(), fields)
            waiting = []
        elif line.strip():
            if len(waiting) > 2 and _AIKEN_OPTION.match(waiting[-1][1]) and not _AIKEN_OPTION.match(line.strip()):
                with bank.question(waiting[0][0]):
                    raise ValueError("the options must be followed by a line such as `ANSWER: B`")
                waiting = []
            waiting.append((number, line.strip()))
    if waiting:
        with bank.question(waiting[0][0]):
            raise ValueError("the options must be followed by a line such as `ANSWER: B`")
    return bank.finished()


def _aiken_question(lines: list[str], key: str, fields: Fields) -> None:
    found = [(line, _AIKEN_OPTION.fullmatch(line) if place else None) for place, line in enumerate(lines)]
    options = {option[1].upper(): option[2] for _, option in found if option}
    if len(options) < 2:
        raise ValueError("needs a question, and then options such as `A. first` and `B. second`")
    question = [line for line, option in found if not option]
    _fill(fields, "", [*question, listed(options)], [key_in_words(key, options, None)])


def gift_source(text: str, path: Path, label: str) -> Source:
    bank = _Bank(path, label)
    block: list[tuple[int, str]] = []
    text = re.sub(r"\\([\\:#=~{}n])", lambda escape: _ESCAPED[escape[1]], text)
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.lstrip().startswith("$CATEGORY:"):
            bank.enter(line.partition(":")[2].translate(_UNESCAPED))
        elif line.strip() and not line.lstrip().startswith("//"):
            block.append((number, line))
        elif block and not line.strip():
            with bank.question(block[0][0]) as fields:
                _gift_question("\n".join(line for _, line in block).strip(), fields)
            block = []
    return bank.finished()


def _gift_question(text: str, fields: Fields) -> None:
    if "{" not in text and "}" not in text:
        raise _CannotAskError("it has no answers in braces, so Moodle takes it for a description")
    if not (found := _GIFT_QUESTION.fullmatch(text)):
        raise ValueError("needs one pair of braces; leave a blank line between questions, and write \\{ for a brace")
    title, markup, before, inside, after = found.groups("")

    def plain(part: str) -> str:
        part = re.sub(r"^\s*\[(?:html|moodle|plain|markdown)\]", "", part).translate(_UNESCAPED).strip()
        return _from_html(part) if markup == "html" or re.search(r"</\w+>|<(?:br|img)\b", part) else part

    inside, _, feedback = inside.strip().partition("####")
    answers = [(plain(answer), mark) for answer, mark in _gift_answers(inside.removeprefix("#"))]
    options = key = ""
    if (truth := inside.partition("#")[0].strip().upper()) in ("T", "TRUE", "F", "FALSE"):
        options, key = _true_or_false(truth[0] == "T")
    elif inside.startswith("#"):
        key = _best([(_number(answer), mark) for answer, mark in answers])
    elif "~" in inside:
        options, key = _multiple_choice(answers)
    elif len(answers) > 1 and all("->" in answer for answer, _ in answers):
        sides = (answer.partition("->") for answer, _ in answers)
        options, key = _matching([(left.strip(), right.strip()) for left, _, right in sides])
    elif answers:
        key = _best(answers)
    question = plain(f"{before}{_GAP}{after}" if plain(after) else before)
    title = title.translate(_UNESCAPED).strip()
    _fill(fields, title, [question or title, options], [key, plain(feedback)])


def _gift_answers(text: str) -> Iterator[tuple[str, float]]:
    for sign, weight, answer in re.findall(r"([=~]|^)\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~]*)", text):
        if answer := answer.partition("#")[0].strip():
            yield answer, float(weight) if weight else 0 if sign == "~" else 100


def _number(answer: str) -> str:
    value, _, tolerance = answer.partition(":")
    return f"{value} ± {tolerance}" if tolerance.strip("0., ") else value.replace("..", " – ")


def xml_source(path: Path, label: str) -> Source:
    bank = _Bank(path, label)
    for line, question in _xml_questions(read_bytes(path, label), label):
        if question.get("type") == "category":
            bank.enter(question.findtext("category/text", ""))
        else:
            with bank.question(line) as fields:
                _xml_question(question, fields)
    return bank.finished()


def _xml_questions(data: bytes, label: str) -> list[tuple[int, Element]]:
    """Through expat itself, as ElementTree keeps no line numbers."""
    builder, parser, questions = TreeBuilder(), expat.ParserCreate(), []

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = builder.start(tag, attributes)
        if tag == "question":
            questions.append((parser.CurrentLineNumber, element))

    def refuse_entity(*_: object) -> None:
        raise SetupError(f"{label}:{parser.CurrentLineNumber}: declares an entity, which Moodle's exports never do")

    if data.count(b"<") > limits.MAX_VALUES:
        raise SetupError(f"{label}: {limits.TOO_MANY_VALUES}")
    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise SetupError(f"{label}:{parser.CurrentLineNumber}: not valid XML: {error}") from None
    if builder.close().tag != "quiz":
        raise SetupError(f"{label}:1: not a Moodle question bank; export it as Moodle XML, which starts with <quiz>")
    return questions


def _xml_text(element: Element | None, markup: str = "html") -> str:
    if element is None:
        return ""
    text = element.findtext("text", "").strip()
    return _from_html(text) if element.get("format", markup) == "html" else text


def _xml_question(question: Element, fields: Fields) -> None:
    kind, text = question.get("type"), _xml_text(question.find("questiontext"))
    markup = "html" if kind == "multichoice" else "plain"
    answers = [(_xml_text(each, markup), float(each.get("fraction", 0))) for each in question.findall("answer")]
    options = ""
    match kind:
        case "multichoice" | "multichoiceset":
            options, key = _multiple_choice(answers)
        case "truefalse":
            right = _best(answers).lower()
            options, key = _true_or_false(right == "true" if right in ("true", "false") else answers[0][1] > 0)
        case "shortanswer":
            key = _best(answers)
        case "numerical":
            errors = (each.findtext("tolerance", "") for each in question.findall("answer"))
            key = _best([(_number(f"{v}:{error}"), mark) for (v, mark), error in zip(answers, errors, strict=True)])
            key = f"{key} {question.findtext('units/unit/unit_name', '')}".strip()
        case "matching" | "match":
            pairs = question.findall("subquestion")
            options, key = _matching([(_xml_text(each), _xml_text(each.find("answer"), "plain")) for each in pairs])
        case "essay":
            key = _xml_text(question.find("graderinfo"))
        case "cloze" | "multianswer":
            key = _CLOZE.sub(_cloze_key, text)
            text = _CLOZE.sub(_cloze_gap, text)
        case "gapselect" | "ddwtos":
            offered = (*question.findall("selectoption"), *question.findall("dragbox"))
            words = {f"[[{number}]]": _xml_text(each, "plain") for number, each in enumerate(offered, 1)}
            key = re.sub(r"\[\[\d+\]\]", lambda gap: words.get(gap[0], _GAP), text)
            text, options = re.sub(r"\[\[\d+\]\]", _GAP, text), " / ".join(sorted(words.values()))
        case _:
            raise _CannotAskError(f"its type, {kind}, has no one question and answer in text")
    title = _xml_text(question.find("name"), "plain")
    _fill(fields, title, [text, options], [key, _xml_text(question.find("generalfeedback"))])


def _cloze_answers(gap: re.Match[str]) -> _Answers:
    found = (re.match(r"(=|%-?\d+%)?((?:\\.|[^#\\])*)", part) for part in re.split(r"(?<!\\)~", gap[2]))
    marked = ((each[1] or "0", re.sub(r"\\(.)", r"\1", each[2]).strip()) for each in found if each and each[2])
    return [(text, 100 if mark == "=" else float(mark.strip("%"))) for mark, text in marked]


def _cloze_key(gap: re.Match[str]) -> str:
    return _best([(_number(text) if gap[1][0] == "N" else text, mark) for text, mark in _cloze_answers(gap)])


def _cloze_gap(gap: re.Match[str]) -> str:
    offers_options = gap[1][0] == "M" and gap[1] not in ("MW", "MWC")
    return f"[{' / '.join(sorted(text for text, _ in _cloze_answers(gap)))}]" if offers_options else _GAP
