"""Two sentences that say the same but for one number, name, negation or opposite. Subtler conflicts take a judge."""

from collections.abc import Sequence
from itertools import pairwise

from pytest_lamb_eval.language.text import Sentence
from pytest_lamb_eval.language.words import FUNCTION_WORDS, stem, tokens

_NEGATIONS = frozenset(tokens("no not t never cannot neither nor nunca jamas ni tampoco mai tampoc ez ezin inoiz"))
_NOT_A_DENIAL = frozenset(tokens("only just solo solamente nomes bakarrik"))
_CONDITIONS = frozenset(tokens("if unless until without except si salvo hasta tret fins bada badu gabe gabea"))
_IS_THE = ("is the", "was the", "es el", "es la", "fue el", "fue la", "era el", "era la")
_PAIRS = """
more/less more/fewer most/least larger/smaller bigger/smaller greater/smaller greater/less largest/smallest higher/lower
highest/lowest high/low longer/shorter faster/slower hotter/colder hot/cold heavier/lighter stronger/weaker before/after
above/below increases/decreases increase/decrease rises/falls positive/negative true/false same/different odd/even
always/never first/last north/south east/west inside/outside attract/repel absorb/release absorbs/releases add/subtract
multiply/divide numerator/denominator numerators/denominators acid/base gains/loses won/lost maximum/minimum left/right
mas/menos mayor/menor alto/bajo alta/baja antes/despues aumenta/disminuye sube/baja positivo/negativo positiva/negativa
verdadero/falso mismo/distinto par/impar siempre/nunca norte/sur rapido/lento caliente/frio absorbe/libera suman/restan
numerador/denominador numeradores/denominadores grande/pequeno atraen/repelen maximo/minimo
mes/menys major/menor alt/baix abans/despres augmenta/disminueix puja/baixa positiu/negatiu cert/fals parell/senar
sempre/mai nord/sud gran/petit calent/fred absorbeix/allibera numeradors/denominadors
gehiago/gutxiago handiagoa/txikiagoa handia/txikia handiena/txikiena aurretik/ondoren handitzen/txikitzen
igotzen/jaisten positiboa/negatiboa bikoitia/bakoitia beroa/hotza azkarrago/motelago xurgatzen/askatzen
zenbakitzailea/izendatzailea
"""
_OPPOSITES = [(one, other) for pair in _PAIRS.split() for one, other in (pair.split("/"), pair.split("/")[::-1])]
_LEAST_SHARED = 2
_MOST_NUMBERS_GONE = 2
_LEAST_COVERED = 0.7


def covered(claim: Sentence, source: Sentence) -> float:
    """The share of the claim's content words that the source has."""
    return len(claim.stems & source.stems) / max(1, len(claim.stems))


def is_negated(sentence: Sentence) -> bool:
    return bool(_denied(sentence))


def first_conflict(claim: Sentence, sources: Sequence[Sentence]) -> tuple[Sentence, str] | None:
    """The source that the claim contradicts, and how. None where one that fits it as well agrees with it."""
    close = [(covered(claim, source), source) for source in sources if len(claim.stems & source.stems) >= _LEAST_SHARED]
    best = max((share for share, _ in close), default=0)
    found = [(source, _conflict(claim, source)) for share, source in close if share == best]
    return (found[0][0], found[0][1]) if found and found[0][1] and all(how for _, how in found) else None


def _conflict(claim: Sentence, source: Sentence) -> str | None:
    flipped = _negation_differs(claim, source) or _negation_differs(source, claim)
    if (swap := _swap(claim, source)) is None:
        return "one of them is negated" if flipped and covered(claim, source) >= _LEAST_COVERED else None
    ours, theirs, changed = swap
    rest = claim.stems - changed
    # "It is not 5" agrees with "it is 6".
    if is_negated(claim) or is_negated(source) or len(rest & source.stems) < _LEAST_COVERED * len(rest):
        return None
    return f"{ours} in place of {theirs}"


def _swap(claim: Sentence, source: Sentence) -> tuple[str, str, set[str]] | None:
    """The one thing that the claim has in place of the source's. With more changes it may be another example."""
    ours, theirs = set(claim.tokens) - set(source.tokens), set(source.tokens) - set(claim.tokens)
    swaps = [(one, other, {stem(one)}) for one, other in _OPPOSITES if one in ours and other in theirs]
    if len(swaps) > 1:  # "the fewer, the larger" agrees with "the more, the smaller"
        return None
    new, gone = claim.numbers - source.numbers, source.numbers - claim.numbers
    if len(new) == 1 and 0 < len(gone) <= _MOST_NUMBERS_GONE and not claim.has("directs"):  # a task may use any number
        swaps.append((min(new), " or ".join(sorted(gone)), {token for token in claim.stems if token.isdigit()}))
    new, gone = claim.names - source.stems, source.names - claim.stems
    if new or gone or _identifies(claim):  # a capital hides whether the first word is a name
        new, gone = new or _opening(claim) - source.stems, gone or _opening(source) - claim.stems
    if new and gone and claim.stems - new <= source.stems:
        swaps.append((_word(claim, new), _word(source, gone), new))
    return swaps[0] if len(swaps) == 1 and _in_one_place(claim, source, *swaps[0][:2]) else None


def _in_one_place(claim: Sentence, source: Sentence, ours: str, theirs: str) -> bool:
    """Whether both follow or precede the same word, or the sentences differ in nothing else."""

    def neighbours(sentence: Sentence, words: str) -> set[tuple[int, str]]:
        own = set(map(stem, tokens(words)))
        pairs = list(pairwise(sentence.sequence))
        return {(0, left) for left, right in pairs if right in own} | {
            (1, right) for left, right in pairs if left in own
        }

    nothing_else = len(claim.stems ^ source.stems) <= len(tokens(f"{ours} {theirs}"))
    is_function_word = ours in FUNCTION_WORDS or theirs in FUNCTION_WORDS
    same_rest = claim.stems - {stem(ours)} <= source.stems and claim.numbers == source.numbers
    return (
        nothing_else
        or bool(neighbours(claim, ours) & neighbours(source, theirs))
        or (is_function_word and same_rest and not claim.numbers)
    )


def _opening(sentence: Sentence) -> set[str]:
    return {stem(token) for token in sentence.tokens[:1] if token not in FUNCTION_WORDS}


def _identifies(sentence: Sentence) -> bool:
    """As in "Lyon is the capital of France"."""
    return bool(sentence.names) and " ".join(sentence.tokens[1:3]) in _IS_THE


def _word(sentence: Sentence, stems: set[str]) -> str:
    return " ".join(token.title() for token in sentence.tokens if stem(token) in stems)


def _denied(sentence: Sentence) -> list[list[str]]:
    """For each negation, the next two content words."""
    said = sentence.tokens
    starts = [
        at + 1 for at, pair in enumerate(pairwise(said)) if pair[0] in _NEGATIONS and pair[1] not in _NOT_A_DENIAL
    ]
    if said[:1] in (["no"], ["ez"]) and sentence.text[2:3] == ",":
        starts = starts[1:]
    return [[stem(token) for token in said[at : at + 8] if token not in FUNCTION_WORDS][:2] for at in starts]


def _negation_differs(negated: Sentence, plain: Sentence) -> bool:
    """Whether the very words that one denies stand together in the other, which denies nothing."""
    if is_negated(plain) or _CONDITIONS & {*negated.tokens, *plain.tokens}:
        return False
    together = {frozenset(pair) for pair in pairwise(plain.sequence)} | {frozenset([word]) for word in plain.stems}
    same_words = negated.stems == plain.stems
    return any(same_words or frozenset(words) in together for words in _denied(negated))
