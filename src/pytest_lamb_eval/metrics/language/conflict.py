"""Two sentences that say the same but for one number, name, negation or comparison. Other conflicts take a judge."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

import regex

from pytest_lamb_eval.metrics.language.text import Sentence
from pytest_lamb_eval.metrics.language.words import tokens

_NEGATIONS = frozenset(tokens("no not t never cannot neither nor nunca jamas ni tampoco mai tampoc ez ezin inoiz"))
_NOT_A_DENIAL = frozenset(tokens("only just solo solamente nomes bakarrik"))
_ARTICLES = frozenset(tokens("the el la los las els les l"))
_COPULAS = frozenset(tokens("is are was were es son era fue"))
# They come and go with a negation.
_AUXILIARIES = frozenset(tokens("do does did don doesn didn is isn are aren was wasn were weren du dute da dira ditu"))
# With these, two sentences that differ can both be true.
_HEDGES = """
some sometimes often many can may might could if example about around approximately least most by or
algunos algunas veces muchos muchas puede pueden si ejemplo unos unas aproximadamente entre por o
alguns algunes vegades molts moltes pot poden exemple uns unes aproximadament per
batzuk batzuek batzuetan daiteke daitezke dezake adibidez inguru edo
"""
_PAIRS = """
more/less more/fewer larger/smaller bigger/smaller greater/smaller greater/less largest/smallest higher/lower
highest/lowest longer/shorter faster/slower hotter/colder heavier/lighter stronger/weaker increases/decreases
attract/repel mas/menos mayor/menor aumenta/disminuye atraen/repelen mes/menys major/menor augmenta/disminueix
gehiago/gutxiago handiagoa/txikiagoa handiena/txikiena handitzen/txikitzen azkarrago/motelago
"""
_OPPOSITES = {frozenset(pair.split("/")) for pair in _PAIRS.split()}
_NAME = r"(?P<name>\p{Lu}[\w-]+(?: \p{Lu}[\w-]+){0,3})"
_ROLE = r"(?P<role>(?i:the |el |la )[\w ]{1,40} (?:of|de|del) [\w ]{1,40}?)"
_IS = "(?:is|was|es|fue|és|va ser)"
_IDENTITY = regex.compile(rf"(?:{_NAME} {_IS} {_ROLE}|{_ROLE} {_IS} {_NAME})[.!]?")
_EXPLANATION = regex.compile(r"[:;] |,? (?:because|porque|perquè) ")
_ROUNDING = Decimal("0.05")
_LEAST_TERMS = 3


def is_negated(sentence: Sentence) -> bool:
    said = sentence.tokens[1:] if regex.match(r"(?i)(?:no|ez),", sentence.text) else sentence.tokens
    return any(word in _NEGATIONS and following not in _NOT_A_DENIAL for word, following in pairwise(said))


def first_conflict(claim: Sentence, sources: Sequence[Sentence]) -> tuple[Sentence, str] | None:
    """The source that the claim contradicts, and how. None where another source may agree with the claim."""
    claim = Sentence(_EXPLANATION.split(claim.statement, 1)[0], claim.language)
    if len(claim.terms) < _LEAST_TERMS or not set(claim.tokens).isdisjoint(_HEDGES.split()):
        return None
    close = [source for source in sources if claim.stems & source.stems and not source.is_question]
    found = [(source, _conflict(claim, source)) for source in close]
    if any(not how and _may_agree(claim, source) for source, how in found):
        return None
    return next(((source, how) for source, how in found if how), None)


def _may_agree(claim: Sentence, source: Sentence) -> bool:
    return claim.stems <= source.stems and claim.numbers <= source.numbers and is_negated(claim) == is_negated(source)


def _conflict(claim: Sentence, source: Sentence) -> str | None:
    if is_negated(claim) != is_negated(source):
        return "one of them is negated" if _affirmed(claim) == _affirmed(source) else None
    if is_negated(claim):  # "it is not 5" agrees with "it is not 6"
        return None
    ours = _bare(claim.terms)
    swaps = (_swap(ours, _bare(form.terms), claim.language) for form in _forms(source))
    return next(filter(None, swaps), None) or _other_name(claim, source)


def _forms(source: Sentence) -> Iterator[Sentence]:
    """Itself, with its opening phrase moved or left out, and without a closing name such as "Celsius"."""
    whole = _EXPLANATION.split(source.statement, 1)[0]
    opening, _, rest = whole.partition(", ")
    for text in (whole, f"{rest} {opening}", rest) if rest else (whole,):
        yield Sentence(text, source.language)
        yield Sentence(regex.sub(r" \p{Lu}\w+\W*$", "", text), source.language)


def _bare(terms: Sequence[str]) -> list[str]:
    return [term for term in terms if term not in _ARTICLES]


def _affirmed(sentence: Sentence) -> list[str]:
    kept = [term for term in _bare(sentence.terms) if term not in _NEGATIONS | _AUXILIARIES]
    return [regex.sub(r"e?s$|e$", "", term) for term in kept]


def _swap(ours: list[str], theirs: list[str], language: str) -> str | None:
    changed = [at for at, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other]
    # With another subject, it is a statement about something else.
    if len(ours) != len(theirs) or len(changed) != 1 or changed == [0]:
        return None
    one, other = ours[changed[0]], theirs[changed[0]]
    # So it is with "Apollo 12" and "the prime number 11 is odd". In Basque, the object follows the subject.
    names_subject = (changed == [1] and language != "eu") or not _COPULAS.isdisjoint(ours[changed[0] :])
    differs = {one, other} in _OPPOSITES or (_other_number(one, other) and not names_subject)
    return f"{one} in place of {other}" if differs else None


def _other_number(one: str, other: str) -> bool:
    """300000 is 299792, rounded."""
    if not all(regex.fullmatch(r"-?[0-9]{1,30}(?:[.][0-9]{1,30})?", term) for term in (one, other)):
        return False
    rough, exact = sorted((Decimal(term).normalize() for term in (one, other)), key=lambda n: len(n.as_tuple().digits))
    last_place = Decimal(10) ** int(rough.as_tuple().exponent)
    return abs(rough - exact) >= min(last_place, abs(exact) * _ROUNDING)


def _other_name(claim: Sentence, source: Sentence) -> str | None:
    """As in "Lyon is the capital of France"."""
    ours, theirs = _IDENTITY.fullmatch(claim.statement), _IDENTITY.fullmatch(source.statement)
    if not (ours and theirs) or tokens(ours["role"]) != tokens(theirs["role"]):
        return None
    is_same = Sentence(ours["name"]).stems & Sentence(theirs["name"]).stems
    return None if is_same else f"{ours['name']} in place of {theirs['name']}"
