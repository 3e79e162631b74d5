"""What teachers and other tools call their columns. These words have other senses too."""

import re
import unicodedata
from typing import NamedTuple

from pytest_lamb_eval.inputs.datasets.names import near_miss, plain_name

# Within a field, an earlier name wins over a later one.
_NAMES = {
    "input": "preguntas preguntes galderak questio question_text cuestion cuestiones enunciado "
    "enunciados enunciat enunciats enuntziatua student_question user_question pregunta_del_alumno "
    "pregunta_de_l_alumne ikaslearen_galdera consulta messages problem problema exercise ejercicio exercici ariketa",
    "expected_output": "answer_key right_answer correct_answers expected_answers sample_answer suggested_answer "
    "gold_answer teacher_answer respuesta_modelo resposta_model respuestas_correctas respostes_correctes "
    "respuestas_esperadas respuesta_de_referencia resposta_de_referencia erantzun_zuzena erantzun_zuzenak "
    "espero_den_erantzuna erantzun_eredua eredu_erantzuna solucion soluciones solucio solucions soluzioa ebazpena "
    "correct_option opcion_correcta opcio_correcta correcta correct zuzena ideal target",
    "actual_output": "tutor_answer tutor_response tutor_reply respuesta_del_tutor resposta_del_tutor "
    "tutorearen_erantzuna",
    "history": "chat_history conversation_history previous_messages historial",
    "context": "contexto contextos testuingurua",
    "metadata.language": "lengua",
    "metadata.domain": "subject asignatura assignatura materia irakasgaia ikasgaia",
    "metadata.topic": "topic tema gaia",
    "metadata.target_grade_level": "grade school_year",
    "labels.evidence": "expected_label",
}
EVERYDAY = {name: tuple(field.split(".")) for field, names in _NAMES.items() for name in names.split()}
VERDICT_OR_KEY = ("correcta", "correct", "zuzena")
"""Beside an answer, these say whether it is right."""

_OPTION = re.compile(r"(?:(option|choice|opcion?|alternativa|aukera)|answer|respuesta|resposta|erantzuna|)_?([a-j1-9])")
_OPTION_LISTS = ("choices", "options", "opciones", "opcions", "aukerak")
_EXPLANATIONS = ("explanation", "explicacion", "explicacio", "azalpena")
_TELLING_WORDS = {
    "history": re.compile(r"history|historial|conversa(tion|cion)?|dialog(ue|o)?|messages|elkarrizketa"),
    "expected_output": re.compile(
        r"answers?|respuestas?|respost(a|es)|erantzun\w*|solu[ctz]io\w*|key|clave|clau|correct[ao]?|expected|truth"
    ),
    "input": re.compile(r"questions?|pregunt(as?|es)|[qc]uestio(n|ns|nes)?|enuncia(do|t)s?|galder\w+|follow"),
}
_ABOUT_ANOTHER_COLUMN = re.compile(
    r"id|no|n|nr|num\w*|type|tipo|tipus|mota|kind|count|length|score|time|date|source|level|format|language|is|api"
)


def folded_name(name: str) -> str:
    """`solucion` for `Solución`."""
    return "".join(c for c in unicodedata.normalize("NFD", plain_name(name)) if not unicodedata.combining(c))


class OptionColumn(NamedTuple):
    place: int
    is_sure: bool
    """Not so for `B` or `answer_2`, which may be anything."""


def option_column(name: str) -> OptionColumn | None:
    if (found := _OPTION.fullmatch(folded_name(name))) is None or found[0].isdigit():
        return None
    return OptionColumn(ord(found[2]) - ord("1" if found[2].isdigit() else "a"), bool(found[1]))


def lists_options(name: str) -> bool:
    return folded_name(name) in _OPTION_LISTS


def explains(name: str) -> bool:
    return folded_name(name) in _EXPLANATIONS


def looks_like(name: str) -> str | None:
    """`input`, `expected_output` or `history`, where a name of the user's own suggests that."""
    folded = folded_name(name)
    words = folded.split("_")
    if any(map(_ABOUT_ANOTHER_COLUMN.fullmatch, words)):
        return None
    if (field := EVERYDAY.get(near_miss(folded, EVERYDAY) or "", ("",))[0]) in _TELLING_WORDS:
        return field
    return next((field for field, telling in _TELLING_WORDS.items() if any(map(telling.fullmatch, words))), None)
