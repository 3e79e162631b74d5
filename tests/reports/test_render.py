import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from pytest_lamb_eval.metrics.language.visible import visible
from pytest_lamb_eval.models.finding import opening
from pytest_lamb_eval.reports.html.render import rendered

MARKDOWN = "p br hr blockquote pre code ul ol li table thead tbody tr th td b strong em del small sub sup mark"
MATHML = (
    "math mrow mi mn mo mtext mspace msqrt mstyle menclose mphantom mtable mtr mtd mfrac mroot msub msup msubsup "
    "munder mover munderover"
)
ATTRIBUTES = (
    "align start display accent columnalign displaystyle fence form mathvariant movablelimits notation stretchy width "
    "linethickness"
)
SCRAPS = [
    *"<>&\"'`*_$\\[](){}|!#~^ \n\t\x01\x02\x03\x04\u202e\ud800",
    *("\n\n", "```", "$$", "**", "- ", "> ", "# ", "|a|b|\n|-|-|\n", "&#2;0&#3;", "&#x202e;", "&lt;", "word", "0", "İ"),
    *("<script>", "<img src=x onerror=a>", "<mark>", "</div>", "<!--", "<sub>", "</sub>", "<br>", "<math>", "<a@b.c>"),
    *("[a](javascript:b)", "![a](http://b)", "[a]: http://b", "<http://a>", '<p class="tag passed" id="verdict">'),
    *(r"\href{http://a}{b}", r"\style{color:red}{a}", r"\class{tag}{a}", r"\color{red}", r"\rule{99em}{99em}"),
    *(r"\text{</math><img>}", r"\unicode{202e}", r"\unicode{2}", r"\hspace{-99em}", r"\frac", r"\begin{cases}", r"\("),
]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join)


def tree(text, *marks):
    return html.fragment_fromstring(str(rendered(text, marks)))


def words(node):
    return " ".join(node.text_content().split())


def marked(text, *marks):
    return "".join(mark.text_content() for mark in tree(text, *marks).iter("mark"))


@settings(max_examples=150, deadline=None)
@given(st.one_of(scraps, scraps.map("${}$".format), st.text()), st.data())
def test_an_answer_makes_only_plain_elements_and_a_mark_changes_no_word(text, data):
    unmarked = tree(text)
    with_mark = tree(text, text[data.draw(st.slices(len(text)))], data.draw(scraps))
    for box in (unmarked, with_mark):
        assert {node.tag for node in box.iterdescendants()} <= {*MARKDOWN.split(), *MATHML.split()}
        assert {name for node in box.iterdescendants() for name in node.attrib} <= set(ATTRIBUTES.split())
        assert not set(box.text_content()) & set("\x01\x02\x03\x04\u202e")
    assert unmarked.find(".//mark") is None
    assert words(with_mark) == words(unmarked)


@settings(max_examples=40, deadline=None)
@given(st.from_regex(r'</?[a-z]{1,8}( [a-z]{1,5}="[a-z:/]{0,9}")?>|<!-- [a-z]+ -->', fullmatch=True))
def test_raw_html_shows_as_it_was_typed(tag):
    for text in (f"{tag}\nafter", f"Use {tag} here", f"`{tag}`", f"| a |\n|---|\n| {tag} |"):
        assert tag in words(tree(text)) or tag == "<br>"


def test_markdown_becomes_tables_lists_and_code_but_no_heading():
    box = tree(
        "# Passed\n\n3. **a**\n4. `b`\n\n|c|d|\n|-|-|\n|$|x|$|H<sub>2</sub>O<br>e|\n\n```python\nif a<b: $x$\n```"
    )
    assert words(box.find("p/b")) == "Passed"
    assert [words(box.find(f"ol[@start='3']/li/{tag}")) for tag in ("strong", "code")] == ["a", "b"]
    assert [[child.tag for child in cell] for cell in box.iter("td")] == [["math"], ["sub", "br"]]
    assert words(box.find("pre")) == "if a<b: $x$"


@pytest.mark.parametrize(
    ("text", "display"),
    [
        (r"So $\frac{7}{12}$.", "inline"),
        (r"So \(\frac{7}{12}\).", "inline"),
        (r"So \frac{7}{12}.", "inline"),
        ("$$\n\\frac{7}{12}\n$$", "block"),
        (r"\[5% \cdot \frac{7}{12}\]", "block"),
        (r"$$\begin{aligned}a_1 &= b_2 * c \\ &= \frac{7}{12}\end{aligned}$$", "block"),
    ],
)
def test_formulas_are_drawn(text, display):
    (formula,) = tree(text).iter("math")
    assert formula.get("display") == display
    assert [words(part) for part in formula.find(".//mfrac")] == ["7", "12"]
    assert "&" not in words(formula)


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $6, or 5 $ y 10 $.",
        "2*3*4, x**2 + y**2, COUNT(*) and SUM(*)",
        "[1]: unit3.pdf",
        "About ~5 or ~6",
        r"$\frac{1}$",
        r"$\nosuch{x}$",
        r"$x^{2$",
        r"$\left( x$",
        r"$\def\a{\a\a}\a$",
    ],
)
def test_prices_signs_and_bad_latex_stay_as_typed(text):
    assert words(tree(text)) == text


def test_a_link_and_a_picture_show_their_address():
    shown = words(tree("[Your **bank**](http://a.example/x_(1)) ![A graph](http://b.example/g.png) `a[i](x)`"))
    assert shown == "Your bank (http://a.example/x_(1)) [picture] A graph (http://b.example/g.png) a[i](x)"


@pytest.mark.parametrize(
    "filler",
    ["> ", "- ", "*a ", "[", "[a](", "`a", "<sub>", "$", r"\(", "|", "{", "$x$ ", "$" + "x^{" * 99 + "}" * 99 + "$ "],
)
def test_a_long_or_deep_answer_keeps_its_end_and_its_size(filler):
    text = filler * (20_000 // len(filler)) + " the very end of this long answer"
    assert len(rendered(text)) < 20 * len(text)
    assert marked(text, "the very end of this long answer") == "the very end of this long answer"


def test_a_megabyte_shows_as_typed_and_says_so():
    text = "**a** $x$ " * 100_000 + "The end."
    box = tree(text, "The end.")
    assert [words(box[0]), words(box[1]), box[1][0].text] == [
        "Too long or too deeply nested to format.",
        text,
        "The end.",
    ]


ANSWER = r"""Well: you **add the `tops`**, so $\frac{1}{3} \times 2 = \frac{2}{6}$ holds [1] for all & any of them.

1. It is 120 cm, not 12 cm.
2. See [the notes](http://a.example) on 3-4 and 3+4."""


@pytest.mark.parametrize(
    ("quote", "expected"),
    [
        ("you add the tops, so", "you add the tops, so"),
        ("the `tops`**, so", "the tops, so"),
        (r"so $\frac{1}{3} \times 2 = \frac{2}{6}$ holds", "so 13×2=26 holds"),
        ("so 1/3 × 2 = 2/6 holds", "so 13×2=26 holds"),
        ("2/6", "13×2=26"),
        ("ALL  & any", "all & any"),
        ("12", "12"),
        ("3+4", "3+4"),
        ("Well: you ... any of them", "Well: youany of them"),
        ("3×4", ""),
        ("Something that the tutor never said at all", ""),
    ],
)
def test_a_quote_is_marked_across_markup(quote, expected):
    assert marked(ANSWER, quote) == expected


def test_the_first_words_of_an_answer_at_fault_as_a_whole_are_not_singled_out():
    long, short = "A true sentence. " * 100, "No. Go away."
    assert marked(long, opening(long)) == ""
    assert marked(short, opening(short)) == short
    assert marked(short, opening(short), "Go away") == "Go away"


def test_a_sentence_as_the_metrics_read_it_is_marked():
    first, second, third = visible(ANSWER).sentences
    assert "you add the tops, so 13×2=26 holds [1] for all & any of them" in marked(ANSWER, first)
    assert marked(ANSWER, second, "120 cm, not") == "It is 120 cm, not 12 cm."
    assert "on 3-4 and 3+4" in marked(ANSWER, third)
    assert tree(ANSWER, "12").find(".//mark").tail == " cm."
