from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lamb_eval.metrics.language.sentences import is_question, sentences
from pytest_lamb_eval.metrics.language.visible import visible

SHOWN = {
    r"So $\frac{x+1}{2} \le \sqrt{9}$.": "So (x+1)/2 ≤ √9.",
    r"\(2\tfrac{1}{3}\) and \[ \boxed{\text{12 cm}} \]": "2 1/3 and 12 cm",
    "$$\n- x = 4\n\n+ 1\n$$": "- x = 4 + 1",
    r"$\sqrt[3]{8}$, $e^{x+1}$, $30^\circ$, $5% + 5\%$, $ y = 2 $": "∛8, e^(x+1), 30°, 5% + 5%, y = 2",
    r"It is \dfrac{3}{4}.": "It is 3/4.",
    r"Broken $\frac{1$, and $a\today$": r"Broken \frac{1, and a",
    "Pens cost $5 and books $10.": "Pens cost $5 and books $10.",
    "Entre 5$ y 10$, o 5 $ y 10 $; $3-$4": "Entre 5$ y 10$, o 5 $ y 10 $; $3-$4",
    "It costs $5, so $2x$ is **$10**.": "It costs $5, so 2x is $10.",
    "Run `echo $a$b` or\n```sh\necho $x$ **y**\n```": "Run echo $a$b or\n\necho $x$ **y**",
    "## Title\n> *One* ~~two~~ [three](https://example.org)": "Title\n\nOne two three",
    "2*3*4, x**2 + y**2, snake_case_name, List<String>": "2*3*4, x**2 + y**2, snake_case_name, List<String>",
    "m<sup>2</sup> &gt; <b>cm</b>": "m^2 > cm",
    "1. Add\n\nThen:\n\n2. Divide\n• Check": "Add\n\nThen:\n\nDivide\n\nCheck",
    "56.": "56.",
    "| n | size |\n|---|---|\n| 2 | $|n|$ |": "n | size\n\n2 | |n|",
    "Ice floats [1][2], as said (Source 3)【4†notes】[^5].": "Ice floats, as said.",
    "Take v[1], x = [2, 3] and $[4, 5]$.": "Take v[1], x = [2, 3] and [4, 5].",
    "so\u00adlu\u200btion\ufe0f&#8203;\u202e": "solution",
    "&#2;0&#3; <https://example.org/%020%03>": "\ufffd0\ufffd https://example.org/%020%03",
}
# A language, a phrase, replies that hold it, and replies that do not.
PHRASES = [
    (
        "en",
        "3/8",
        [r"$\frac38$", r"$$\dfrac{3}{8}$$", "3 / 8", "⅜", "**3**/8"],
        ["13/8", "3/80", "-3/8", r"$-\frac38$"],
    ),
    ("en", r"$\frac{3}{8}$", ["3/8", r"\(\tfrac{3}{8}\)"], ["38"]),
    ("en", "1 1/2", ["1½", r"$1\frac{1}{2}$"], ["11/2"]),
    ("en", "y = 4", ["$y=4$", "y=4.0", r"$y = \mathbf{4}$", "𝑦 = 4"], ["2y = 4", "y = -4", "y = 4.5", "y <= 4"]),
    ("en", "6", ["10-6", "10 - 6", "- 6\n- 7", "6cm", "٦"], ["−6", "$x = - 6$", "x^6", "x⁶", "See [6].", "5. a\n6. b"]),
    ("en", "-6", ["It is −6.", "(–6)", "$x=-6$", "**-6**"], ["6", "10-6", "10 - 6", "- 6\n- 7"]),
    ("en", "1,500", ["1500", "1 500", r"$1\,500$", "$1{,}500$", "$1,500.00"], ["1.500", "1.5", "21,500"]),
    ("es", "1.500", ["1500", "1.500,00 €"], ["1,500", "1,5"]),
    ("ca", "0,75", ["0.75", "$0{,}75$", "0,750"], ["0,755", "10,75", "75"]),
    ("eu", "12", ["12ko emaitza", "12.a"], ["12,5", "12.000"]),
    ("en", "x^2 + 3x", ["x²+3x", "$x^{2} + 3 x$", r"$x^2+3\cdot x$"], ["x2 + 3x", "x^2 - 3x"]),
    ("en", "a <= sqrt(2)", [r"$a \leq \sqrt{2}$", "a ≤ √2"], ["a < √2"]),
    ("en", "CO2", ["CO₂", r"$\mathrm{CO}_2$", "CO<sub>2</sub>"], ["CO", "CO23"]),
    ("es", "COUNT(*) > 2", ["```sql\nHAVING count( * )>2;\n```", "COUNT (*) > 2"], ["COUNT(*) >= 2"]),
    ("en", "count(*)", ["SELECT COUNT(*), SUM(*) FROM t"], ["count()"]),
    ("en", "1/2", [r"$1 \over 2$", r"$\frac{1}{2}x$"], [r"$\frac{1}{2x}$"]),
    ("en", "3 x 4", [r"$3 \times 4$", "3*4"], ["3x + 4"]),
    ("es", "2", ["1,2,3", "0,1,2"], ["1,2"]),
    ("es", "range(1,5)", ["`range(1, 5)`"], ["range(15)"]),
    ("en", "a*b*c", ["a * b * c", "a*b*c", r"$a \times b \times c$"], ["abc"]),
    ("en", "__init__", ["`__init__`", "Define __init__ first."], ["initial"]),
    ("en", "left", ["Go left."], [r"$\left(1\right)$", "[Go](https://example.org/left)"]),
    ("en", "[1, 2]", ["You get [1,2]."], ["1, 2"]),
    ("en", "1, 2, 3", ["The output: [1, 2, 3]", "It prints [1,2,3]."], ["Ice floats [1, 2, 3]."]),
    ("en", "```", ["```\nx\n```"], ["`x`"]),
    ("en", "example.org/notes", ["See [the notes](https://example.org/notes)."], ["See the notes."]),
    ("zh", "答案", ["这是答案吗", "这是**答案**吗"], ["回答"]),
]
PIECES = [
    *"$`*_[](){}|#>-\\\n ^&%1,.ax",
    "$$",
    "```",
    r"\(",
    r"\)",
    r"\frac",
    r"\sqrt",
    r"\begin{a}",
    r"\end{a}",
    r"\verb",
]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.mark.parametrize(("source", "shown"), SHOWN.items())
def test_a_reply_reads_as_it_is_shown(source, shown):
    assert visible(source).text == shown


def test_prose_has_no_code_block_and_wording_no_notation():
    reply = visible("Call `f` on $x^2$ (Source: Unit 3) at https://example.org.\n```py\nf(4)\n```")
    assert reply.prose == "Call f on x^2 at https://example.org."
    assert reply.wording.split() == ["Call", "on", "at."]


@pytest.mark.parametrize(("language", "phrase", "holding", "lacking"), PHRASES)
def test_a_phrase_is_found_in_any_notation(language, phrase, holding, lacking):
    assert [reply for reply in holding + lacking if visible(reply, language).contains(phrase)] == holding


@seeded
@given(st.integers(1, 10**10), st.integers(0, 3), st.sampled_from(["en", "es", "ca", "eu", "fr"]))
def test_a_number_is_found_however_its_language_groups_it(digits, places, language):
    number = Decimal(digits).scaleb(-places)
    bare = format_decimal(number, locale=language, group_separator=False)
    for other, is_found in ((number, True), (-number, False), (number * 10, False), (number * 1000, False)):
        assert visible(f"So: {format_decimal(other, locale=language)}.", language).contains(bare) == is_found


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_broken_markup_is_read_and_hides_nothing_before_it(markup):
    reply = visible(f"It is $\\frac{{3}}{{8}}$ now.\n\n{markup}")
    assert reply.contains("3/8")
    assert reply.equals(reply.source)
    assert not reply.contains(f"absent {markup}")


@pytest.mark.parametrize("piece", ["[", "> ", "- ", "*a ", "$", r"\(", r"\frac{", "{", "1,", "\ud800"])
def test_no_flood_of_markup_hides_a_phrase(piece):
    assert visible(f"{piece * 5000}\n\nso y = $\\frac14$").contains("y=1/4")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("水会沸腾。你知道为什么吗？", 2),
        ("पानी उबलता है। क्यों?", 2),
        ("هل يغلي الماء؟ لماذا؟", 2),
        ("Τι βλέπεις; Γιατί;", 2),
        ("Review\nBees have six legs\nWhy do they?", 3),
        ("Long ago the well-known physicist Albert\nEinstein asked a question. Why?", 2),
    ],
)
def test_sentences_end_in_other_scripts_and_on_slides(text, count):
    found = sentences(text)
    assert (len(found), is_question(found[-1])) == (count, True)


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("It is ⁷⁄₁₂.", "7/12", True),
        ("It is 2¹¹/₁₂.", "2 11/12", True),
        ("It is 7/12.", "⁷⁄₁₂", True),
        ("It is x²/2.", "x^2/2", True),
        ("It is .5", "0.5", True),
        ("So $x=-.50$.", "x = -0.5", True),
        ("It is 0.5", ".5", True),
        ("It is .5", "5", False),
        ("See fig.5 and wait...5", "0.5", False),
    ],
)
def test_small_fractions_and_bare_decimals_are_the_same_numbers(text, phrase, found):
    assert visible(text).contains(phrase) == found
