"""Removing emails, phone and identity numbers, and names from a chat. It is best effort.

What is found in one message is removed from all, as tutors repeat what they are told.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

import phonenumbers
import regex
from phonenumbers import PhoneNumberType
from stdnum import iban
from stdnum.es import dni, nie
from wordfreq import zipf_frequency

Exchanges = list[tuple[str, str]]


def _pattern(text: str) -> regex.Pattern[str]:
    return regex.compile(text, regex.IGNORECASE | regex.VERBOSE)


_EMAIL = _pattern(r"""(?<![\w.+%-]) [\w.+%-]++
    (?: @ | \s?(?:\(at\)|\[at\])\s? | \s(?:@|arroba)\s(?=\w{3,}\.(?:com|es)\b) ) [\w-]+ (?:\.[\w-]+)* \.\p{L}{2,}""")

# Numbers
_LINK = r"""(?: [\s:=#.,º°'’-] | \b(?: is|s|on|at|me|my|no|n|number|es|és|era|el|al|de|del|d|mi|meu|nº|num|n[uú]mero
    |zenbakia|hau|da )\b ){0,12}"""
_AFTER_PHONE_WORD = _pattern(rf"""\b(?: (?:tele)?phone|mobile|cell|tel|tlfn?o?|tfno|tel[eéè]fono?\w*
    |m[oóò][vb]il|celular
    |whats?app\w*|wh?as+ap|mugikor\w+|(?:call|text|ring|reach)\sme|ll[aá]m[ae]me|truca['’]?m|deitu
    |my\snumber|mi\sn[uú]mero|meu\sn[uú]mero|nire\szenbakia )\b {_LINK} (?P<it>\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,14}})""")
_AFTER_ID_WORD = _pattern(rf"""\b(?: dni|nie|nif|nia|niu|nan|nana|ssn|curp|rut|c[eé]dula|idalu|pass?aporte?a?|passport
    |(?:student|my|national)\s(?:id|card)|(?:student|id|candidate|security|insurance|nhs)\s(?:number|no)
    |matr[ií]kula|matr[ií]cula|expediente?|carn[eé]t?|(?:n[uú]mero|c[oó]digo|codi)\s(?:de\s|d['’])(?:alumn|estudiant)\w*
    |ikasle[\s-]zenbakia|segur(?:idad|etat)\ssocial )\b {_LINK}
    (?P<it>(?=(?:[a-z .-]{{0,3}}\d){{5}}) [a-z]{{0,4}}-?\d(?:[ ./-]?\d)++ (?:-?[a-z]{{1,2}}\b
    |\ (?-i:[B-DF-NP-TV-XZ])\b)?)""")
_CHECKED_IDS = (
    (_pattern(r"\b\d{2}\.?\d{3}\.?\d{3}(?:-?[a-z]|\ (?-i:[A-Z]))\b"), dni),
    (_pattern(r"\b[xyz][ -]?\d{7}[ -]?[a-z]\b"), nie),
    (_pattern(r"\b[a-z]{2}\d{2}(?:\ ?(?-i:[\dA-Z]){4}){3,7}(?:\ ?\d{1,3}\b)?"), iban),
)
# A DNI or NIE with a slip in it, and the social security numbers of the US and the UK.
_ID_SHAPE = regex.compile(r"\b(?:\d{8}-?[A-Z]|[XYZ]\d{7}[A-Z]|\d{3}-\d{2}-\d{4}|[A-Z]{2} ?(?:\d\d ?){3}[A-D])\b")
_REGIONS = ("ES", "GB", "US")
_HELPLINES = (PhoneNumberType.TOLL_FREE, PhoneNumberType.SHARED_COST)
_MATHS = _pattern(r"""[\d)][a-z]?\s*[=+×*÷^<>%€]|[=×*÷^√$€£]\s*[\d(]|\d\s[-−x/:]\s\d|\\[a-z]{3}
    |\b(?: calcul|kalkul|divi[ds]|multipl|m[uú]ltiplo|factor|faktor|prime?\b|primos?\b|primers?\b|round
    |redonde|arrodon|biribil
    |digit|d[ií]git|cifra|xifr|zifra|sum[ao]?\b|sumar|rest[ao]|subtract|add\b|plus\b|minus\b|times\b|zati|bider|lehena\b
    |root|ra[ií]z|arrel|erro\b|nota[ct]i|notazio|standard\sform|binar|bitar|million|mill[oó]n|mili[oó]
    |decimal|words\b|letras
    |lletres|result|emaitza|answer|respuesta|resposta|erantzun|solve|resuelv|resol|ebatz|equa|ecuaci
    |ekuazio|popula|poblaci
    |habitant|biztanle|km\b|kg\b|met(?:re|er|ro)|euro|seconds|segundo|segons|bytes|even\b|odd\b )""")
_QUANTITY = regex.compile(r"\d+|\d{1,3}(?:[ .,]\d{3})+")
_CONTACT = _pattern(r"""\[(?:email|id)\] | \b(?: call|text|phone|contact|ll[aá]m[ae]|escr[ií][bu]|m[oóò][vb]il|tel[eéè]f
    |truc|deitu|idatzi|mugikor|whats|wasap )""")
_SENTENCE_END = regex.compile(r"[.?!]\s|\n")

# Names
_WORD = r"\p{L}[\p{L}·'’-]*\p{L}"
_CAPITALISED = r"(?-i:\p{Lu}[\p{L}·-]*(?:['’]\p{Lu}\p{L}+)?(?<=\p{L}{2}))"
_FULL_NAME = rf"{_CAPITALISED}(?:\ (?:(?:de\ la|del?|van|von|i)\ )?{_CAPITALISED}){{0,3}}"
_ANY_CASE = rf"(?P<it>{_WORD}(?:\ (?:i\ )?{_WORD}){{0,4}})"
_ARTICLE = r"(?:(?:el|la|en|na)\ |[ln]['’])?"
_GREETING = r"(?:hi|hello|hey|hola|buenas|bones|kaixo|aupa|epa)"
_SAYS_NAME = _pattern(rf"""\b(?: my\ (?:full\ |first\ |last\ |sur)?name(?:\ is|['’]?s)|i(?:['’]?m
    |\ am)\ called|me\ llam[oa]n?
    |mis?\ (?:nombre(?:\ completo)?|apellidos?)\ (?:es|son)|em\ di(?:c|uen)|m['’]anomeno|meu\ (?:cog)?nom\ [eé]s
    |nire\ (?:izena|abizena|izen-abizenak)(?:\ da)?|^(?:name|nombre|nom|izena): )[:,]?\ +{_ARTICLE}{_ANY_CASE}
    |\b(?!{_GREETING}\b|ni\b)(?P<it>{_FULL_NAME}|{_WORD})\ (?:dut\ izena|deitzen\ naiz|da\ nire\ izena)""")
_MAY_SAY_NAME = _pattern(rf"""\b(?: i['’]?m|i\ am|call\ me|soy|ll[aá]mame|s[oó]c|digue['’]?m|ni\ naiz
    |{_GREETING}\W+(?:this\ is|it['’]?s)|^this\ is|^aqu[ií]|nire\ lagun
    |(?:my|mi|meu|meva)\ (?:friend|classmate|partner|teacher|brother|sister|amig[oa]|amic|compañer[oa]|companya?
        |profe\w*|herman[oa]|germ[aà](?:na)?)(?:\ se\ llama|\ es\ diu|\ is\ called)?
    |(?:mrs?|ms|miss|sra?)\.? )\ {_ARTICLE}{_ANY_CASE}
    |\b(?P<it>{_FULL_NAME}|{_WORD})\ (?:naiz|here\b(?=[,.!]))""")
_SIGNED = _pattern(rf"""(?: \b(?:thanks|thank\ you|regards|cheers|gracias|saludos?|atentamente|firmado
    |gr[aà]cies|salutacions
    |eskerrik\ asko|mila\ esker|agur)[,.!]\s+ | (?<=[.?!\n]\s{{0,3}})[-–—]\ ? ) (?P<it>{_FULL_NAME})\.?\s*\Z""")
_GREETED = _pattern(rf"\b{_GREETING},?\ (?P<it>{_FULL_NAME})(?=[,.!:])")
_NO_NAME = _pattern(r"""(?: english|spanish|catalan|basque|british|american|french|not|so|ok|no|de|del|un
    |una|the|and|da|eta
    |ni|kaixo|aupa|hi|hello|hola|hey|there|tutor|student|world|mundo|m[oó]n|mundua|berria|ona|txarra|gai
    |ari|bizi|hasi|prest
    |\w{2,}(?:tzen|tuta|tuko|tua|tu|ten|lea|arra|tik|ngo|[eo]koa) )""")
_PARTICLES = ("de", "del", "la", "van", "von", "i")
_BASQUE_ENDING = r"(?:e?k|r?i|r?en(?:tzat|a)?|r?ekin)?"


def redact(exchanges: Exchanges) -> tuple[Exchanges, Counter[str]]:
    """Each question and answer with `[email]`, `[phone]`, `[id]` and `[name]` in place. Then how many of each."""
    texts, removed = list(chain.from_iterable(exchanges)), Counter[str]()

    def remove(kind: str, patterns: list[str]) -> None:
        for pattern in sorted(set(patterns), key=lambda pattern: (-len(pattern), pattern)):
            for place, text in enumerate(texts):
                texts[place], times = regex.subn(pattern, f"[{kind}]", text)
                removed[kind] += times

    remove("email", [regex.escape(found) for text in texts for found in _EMAIL.findall(text)])
    remove("id", [_however_spaced(found) for text in texts for found in _identity_numbers(text)])
    remove("phone", [_however_spaced(found) for found in _phone_numbers(texts)])
    remove("name", [_as_a_name(word) for word in _names(texts[::2], "\n".join(texts[1::2]))])
    texts = [regex.sub(rf"\[name\](?: (?:(?:{'|'.join(_PARTICLES)}) )*\[name\])+", "[name]", text) for text in texts]
    return list(zip(texts[::2], texts[1::2], strict=True)), +removed


def _however_spaced(number: str) -> str:
    signs = "[ ()./-]{0,2}".join(regex.findall(r"\w", number))
    return rf"(?i)(?<!\d)\+?(?:\((?=\d+\)))?{signs}(?!\d)"


def _identity_numbers(text: str) -> Iterator[str]:
    yield from _AFTER_ID_WORD.findall(text)
    for shape, kind in _CHECKED_IDS:
        for found in shape.finditer(text):
            # One term in 23, such as 12345678z, has the right check letter by chance.
            if kind.is_valid(found[0].replace(".", "")) and not (found[0].islower() and _in_maths(text, *found.span())):
                yield found[0]
    yield from (found[0] for found in _ID_SHAPE.finditer(text) if not _in_maths(text, *found.span()))


def _phone_numbers(texts: list[str]) -> Iterator[str]:
    """Many a large number could be dialled, so one that is written as a quantity needs a sign of being a phone."""
    for place, text in enumerate(texts):
        yield from _AFTER_PHONE_WORD.findall(text)
        for found in chain.from_iterable(phonenumbers.PhoneNumberMatcher(text, region) for region in _REGIONS):
            if phonenumbers.number_type(found.number) in _HELPLINES:
                continue
            international = found.raw_string.startswith("+") and not regex.search(r"[\d)] ?\Z", text[: found.start])
            likely = not _QUANTITY.fullmatch(found.raw_string) or _CONTACT.search(text) or _SAYS_NAME.search(text)
            by_student = place % 2 == 0
            if international or (by_student and likely and not _in_maths(text, found.start, found.end)):
                yield from (found.raw_string, str(found.number.national_number))


def _in_maths(text: str, start: int, end: int) -> bool:
    sentence = _SENTENCE_END.split(text[:start])[-1], _SENTENCE_END.split(text[end:])[0]
    return bool(_MATHS.search(text[start:end].join(sentence)))


def _names(questions: list[str], answers: str) -> Iterator[str]:
    """Each word of each name."""
    for cue, texts in (
        (_SAYS_NAME, questions),
        (_MAY_SAY_NAME, questions),
        (_SIGNED, questions),
        (_GREETED, [answers]),
    ):
        for found in chain.from_iterable(cue.finditer(text, overlapped=True) for text in texts):
            words = [regex.sub(r"['’]s\Z", "", word) for word in found["it"].split()]
            for place, word in enumerate(words):
                if place and word in _PARTICLES:
                    continue
                if _NO_NAME.fullmatch(word) and not (cue is _SAYS_NAME and word.istitle()):
                    break
                if not ((cue is _SAYS_NAME and not place) or _reads_as_name(word, answers)):
                    break
                yield word


def _reads_as_name(word: str, answers: str) -> bool:
    """Students often write no capitals. The tutor does, and a name is about as common in other languages."""
    if word[0].isupper() and not word.isupper():
        return not regex.match(r"I['’]", word)
    if regex.search(rf"[\p{{L}},] {regex.escape(word.capitalize())}[,.!?]", answers):
        return True
    abroad = max(zipf_frequency(word, language) for language in ("de", "it"))
    return len(word) > 2 and abroad > 0 and _frequency(word) < min(5, abroad + 0.9)


def _frequency(word: str) -> float:
    """On the Zipf scale, where 5 is once in 10,000 words."""
    return float(max(zipf_frequency(word, language) for language in ("en", "es", "ca")))


def _as_a_name(word: str) -> str:
    """A name that is also a common word, such as Will or Luz, goes only as it was given, or with a capital."""
    forms = "|".join(map(regex.escape, sorted({word, word.capitalize(), word.upper()})))
    return rf"(?<![\w\[])(?{'i' if _frequency(word) < 5 else ''}:{forms}){_BASQUE_ENDING}(?!\w)"
