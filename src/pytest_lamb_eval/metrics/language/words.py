"""Words, stems and numbers, found the same way in every language, as a case may not state its own."""

import re
import unicodedata
from functools import lru_cache

import regex

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
"""The scripts that put no space between words."""
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*+(?:(?:['’·/_-]|(?<=\d)[.,:](?=\d))[\p{L}\p{N}\p{M}]++)*+")
_UNSEEN = regex.compile(r"[\p{M}\p{Cf}·]")
_TOKEN = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=...)(?:(?:a|e)?(?:ren|rekin|ri|ra|tik|ko|tan|tako)|[ae]?k|e?an|e?z|ied?|ing|ed|[aeoy])$")
_PLURAL = re.compile(r"(?<=..[^s])s$")
_STEM_LENGTH = 5
# Without "one", "once" and others that also mean something else.
_NUMBER_WORDS = {
    "0": "zero cero",
    "2": "two dos dues",
    "3": "three tres hiru",
    "4": "four cuatro quatre lau",
    "5": "five cinco cinc bost",
    "6": "six seis",
    "7": "seven siete zazpi",
    "8": "eight ocho vuit zortzi",
    "9": "nine nueve bederatzi",
    "10": "diez hamar",
    "12": "twelve doce dotze hamabi",
}
_DIGITS = {word: digits for digits, names in _NUMBER_WORDS.items() for word in names.split()}
_FUNCTION_WORDS = {
    "en": """
a about after again all also am an and another any are aren as at be because been before being between both but by can
cannot could couldn d did didn do does doesn doing don down during each either else even ever every few for from had
has hasn have haven having he her here him his how however i if in into is isn it its itself just let ll m many may me
might more most much must my neither never no nor not nothing now of off on once one only onto or other others our out
over own per rather re s same shall she should shouldn since so some something still such t than that the their them
themselves then there therefore these they this those though through thus to too under until up upon us ve very was
wasn we were what when where whether which while who whose why will with within without won would wouldn yet you your
yours yourself
""",
    "es": """
a no me
al algo algun alguna algunas algunos ante antes aqui asi aun aunque cada como con cual cuales cuando cuanta cuantas
cuanto cuantos de del desde despues donde e el ella ellas ellos en entonces entre era eran eres es esa esas ese eso esos
esta estan estar estas este esto estos estoy fue fueron ha han hasta hay hemos la las le les lo los mas mi mis misma
mismo mucha muchas mucho muchos muy nada ni nos nunca o os otra otras otro otros para pero por porque puede pueden
puedes puedo pues que quien se segun ser si sido sin sino sobre solo son soy su sus tambien tampoco tan tanto te ti
tiene tienen tienes toda todas todo todos tu tus u un una unas uno unos y ya yo
""",
    "ca": """
a al de del el en es i la les no o per pero que se si son un una d s
abans aixi aixo alguns altra altre altres amb aquell aquella aquest aquesta aquestes aquests ara com dels doncs
ell ells els em encara ens eren estat et ets fins hem hi ho ja jo l li mai mateix mateixa mentre mes meu meva molt
molta moltes molts n nomes pas pel pels perque poden pot pots puc qual quan quant quantes quants qui quin quina quines
quins res segons sense seu seus seva seves soc tambe tampoc tant te tenen tens teu teus teva teves tot tota totes tots
unes uns va van vas
""",
    "eu": """
al ala aldiz arte artean asko baina baino bai baita baizik bakarrik bakoitza bakoitzak bat baten batek batean batzuk
behar beraz bera bere beren berriz beste bezala bi bada badu baduzu da dago daiteke daitezke daude dauka den dezake
dezakezu dio dira diren ditu dituen dituzte dituzu ditut dizut du duen dugu dut dute duten duzu duzun duzue edo egin
egiten ere eta ez ezin gabe gara gehiago gero gu gure guztiak hain hala han hark haren hau hauek hemen honek honen hor
hori horiek horrek horregatik horren hura izan izaten izango naiz ni nik nire noiz nola non nor orain orduan oso zara
zein zen zenbat zer zergatik ziren zu zuen zuk zure zuten
""",
}
_BY_LANGUAGE = {language: frozenset(listed.split()) for language, listed in _FUNCTION_WORDS.items()}
FUNCTION_WORDS = frozenset().union(*_BY_LANGUAGE.values())


def words(text: str) -> list[str]:
    """As a person would count them: "l'aigua", "well-known" and "3.5" are one each, and a lone sign is none."""
    return _WORD.findall(text)


def folded(text: str) -> str:
    """Without case and accents: for loose comparison only, as it makes "año" and "ano" alike."""
    return text.lower() if text.isascii() else _UNSEEN.sub("", unicodedata.normalize("NFKD", text.casefold()))


def tokens(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _TOKEN.findall(folded(text))


@lru_cache(maxsize=65536)
def stem(token: str) -> str:
    return _DIGITS.get(token) or (
        token if token.isdigit() else _ENDING.sub("", _PLURAL.sub("", token[:40]))[:_STEM_LENGTH]
    )


def content_stems(text_tokens: list[str]) -> list[str]:
    return [stem(token) for token in text_tokens if token not in FUNCTION_WORDS]


def in_digits(token: str) -> str:
    return _DIGITS.get(token, token)


def letter_triples(text: str) -> set[str]:
    """They let a word match its inflections and misspellings."""
    return {f" {token} "[start : start + 3] for token in set(tokens(text)) for start in range(len(token))}


def usual_language(text: str) -> str | None:
    """The language whose function words it clearly has most of. It is quick, and often spares loading a detector."""
    found = set(tokens(text))
    (second, _), (most, language) = sorted((len(found & own), code) for code, own in _BY_LANGUAGE.items())[-2:]
    return language if most >= second + 2 else None
