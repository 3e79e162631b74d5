"""Languages as people name them, turned into ISO 639 codes."""

import re
import unicodedata
from functools import lru_cache

from pytest_lamb_eval.errors import unknown_name

_TWO_LETTER_CODES = """
aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo es et
eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk
kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny
oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk
tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
"""
_NAMES = {
    "en": "english eng ingles angles ingelesa",
    "es": "spanish spa esp espanol castellano castilian espanyol castella gaztelania gaztelera espainiera",
    "ca": "catalan cat catala valencian valenciano valencia katalana",
    "eu": "basque eus baq euskara euskera vasco basc",
    "gl": "galician glg galego gallego",
    "fr": "french fra fre francais frances frantsesa",
    "de": "german deu ger deutsch aleman alemany",
    "it": "italian ita italiano italia",
    "pt": "portuguese por portugues",
    "nl": "dutch nld dut nederlands",
}
_CODES = {name: code for code, names in _NAMES.items() for name in names.split()}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")


def language_code(name: str) -> str:
    """`es` for `ES`, `es-ES`, `spa`, `Spanish` or `Español`."""
    plain = "".join(c for c in unicodedata.normalize("NFD", name.strip().lower()) if not unicodedata.combining(c))
    code = tag[1] if (tag := _TAG.fullmatch(plain)) else plain
    if code in _CODES:
        return _CODES[code]
    if tag and (len(code) == 3 or code in _TWO_LETTER_CODES.split()):
        return code
    raise ValueError(_unknown(name))


@lru_cache(maxsize=256)  # a slip is often repeated in every case, and finding the nearest name is slow
def _unknown(name: str) -> str:
    return f"{unknown_name('language', name, [*_NAMES, *_CODES])} Any ISO 639 code is accepted."
