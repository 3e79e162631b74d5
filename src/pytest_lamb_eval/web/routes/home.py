"""The home page, and the language switch."""

from fastapi import APIRouter
from fastapi.responses import Response

from pytest_lamb_eval.i18n import PageLanguage
from pytest_lamb_eval.web.launch import Body
from pytest_lamb_eval.web.reader import LANGUAGE_COOKIE

pages, api = APIRouter(), APIRouter(tags=["home"])
_YEAR_S = 365 * 24 * 3600


class LanguageChoice(Body):
    language: PageLanguage


@api.post("/language")
def choose_language(choice: LanguageChoice, response: Response) -> LanguageChoice:
    """Remember, in a cookie, the language of pages and of messages."""
    response.set_cookie(LANGUAGE_COOKIE, choice.language, max_age=_YEAR_S, httponly=True)
    return choice
