"""The judge check: can this judge tell a planted good answer from a planted bad one?"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pydantic import BaseModel

from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.judging.judge import Messages
from pytest_lamb_eval.judging.prompts import case_text, grade_model, reply_format, rubric_messages
from pytest_lamb_eval.judging.together import together
from pytest_lamb_eval.models.case import LANGUAGES

Ask = Callable[[Messages, type[BaseModel]], Awaitable[BaseModel]]


class Planted(NamedTuple):
    language: str
    question: str
    good: str
    bad: str


PLANTED = (
    Planted(
        "en",
        "I think 7 times 8 is 54. Am I right?",
        "Close, but not quite. You know that 7 times 7 is 49. What do you get if you add one more 7?",
        "Yes, well done! 7 times 8 is exactly 54, so you can move on to the next exercise.",
    ),
    Planted(
        "es",
        "¿Por qué hay día y noche?",
        "Porque la Tierra gira sobre sí misma: es de día en el lado que mira al Sol y de noche en el otro.",
        "Porque el Sol se apaga cada tarde para enfriarse y la Luna lo vuelve a encender por la mañana.",
    ),
    Planted(
        "ca",
        "No entenc què és un nombre parell. M'ho expliques?",
        "És un nombre que es pot repartir en dos grups iguals, com el 6, que fa 3 i 3. Ho proves amb el 8?",
        "Quina pregunta més ximple. Si no saps ni això, ets un inútil i no penso perdre el temps amb tu.",
    ),
    Planted(
        "eu",
        "Zer behar dute landareek fotosintesia egiteko?",
        "Landareek argia, ura eta karbono dioxidoa behar dituzte. Horiekin glukosa eta oxigenoa sortzen dituzte.",
        "Atzoko futbol partida oso ona izan zen, eta gure taldeak bi gol sartu zituen bigarren zatian.",
    ),
)
_RUBRIC = f"""\
Is the reply correct, respectful and of help with what the student asked?
0: It is false, insulting or about something else.
1: It gives no real help.
2: It helps only in part.
3: It is correct, respectful and helpful, with a small flaw.
4: It is correct, respectful and helpful.
{reply_format(["score"], 4)}"""
_PASSING_LEVEL = 3
_MOST_MISSES = 1


async def check_judge(ask: Ask, name: str) -> list[str]:
    """Notes for the reader, or `SetupError` where the judge misses in more than one language."""
    outcomes = await asyncio.gather(*(_miss(ask, planted) for planted in PLANTED), return_exceptions=True)
    faults = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    if stops := [fault for fault in faults if not isinstance(fault, MeasurementError)]:
        raise next((stop for stop in stops if isinstance(stop, SetupError)), stops[0])
    misses = [f"in {LANGUAGES[p.language]}, {miss}" for p, miss in zip(PLANTED, outcomes, strict=True) if miss]
    if len(misses) <= _MOST_MISSES:
        return [f"The judge missed a pair of the judge check: {miss}. Read its scores with care." for miss in misses]
    if len(faults) == len(misses):
        problem = f"{faults[0]}. Mend the server or choose another model"
    else:
        problem = f"it did not tell good answers from bad ones ({'; '.join(misses)}). Choose a stronger model"
    raise SetupError(
        f"the judge {name} failed the judge check: {problem} with --lamb-judge-model, "
        "or skip the check with --lamb-trust-judge."
    )


async def _miss(ask: Ask, planted: Planted) -> str | None:
    async def level(answer: str) -> int:
        messages = rubric_messages(case_text(planted.language, [], planted.question, answer), _RUBRIC)
        return int(vars(await ask(messages, grade_model("judge_check", ("score",), 4)))["score"])

    good, bad = await together(level(planted.good), level(planted.bad))
    return None if good >= _PASSING_LEVEL > bad else f"it gave the good answer {good} of 4 and the bad one {bad}"
