// Unpacks the data of cases.py and draws one case. All text goes in as text nodes, never as markup.

const MARKS = { critical: "critical", new: "new failure", lasting: "failed when asked again", noise: "may be noise", fixed: "fixed", flips: "flips between repeats", review: "needs review" };

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function unpackCases({ cases, texts, metrics, statuses }) {
  const read = (indexes) => indexes.map((index) => texts[index]);
  // A run may have 50,000, so each reads its packed form in place.
  class Result {
    constructor(packed) { this.packed = packed; }
    get metric() { return metrics[this.packed[0]][0]; }
    get title() { return metrics[this.packed[0]][1]; }
    get direction() { return metrics[this.packed[0]][2]; }
    get status() { return statuses[this.packed[1]]; }
    get turn() { return this.packed[2]; }
    get repeat() { return this.packed[3]; }
    get score() { return texts[this.packed[4]]; }
    get reason() { return texts[this.packed[5]]; }
    get marks() { return this.packed[6] ? texts[this.packed[6]].split(" ") : []; }
    get judge() { return texts[this.packed[7]]; }
    get parts() { return texts[this.packed[8]]; }
    get details() { return texts[this.packed[9]]; }
  }
  return cases.map(([names, history, turns, answers, results]) => {
    const [id, language, languageName, domain, domainName] = read(names);
    return {
      id, language, languageName, domain, domainName,
      history: history.map(read),
      turns: turns.map(read).map(([question, expected, ...reference]) => ({ question, expected, reference })),
      answers: answers.map(([turn, repeat, strings, context, approximate]) => {
        const [text, error, source, asked] = read(strings);
        return { turn, repeat, text, error, source, asked, context: context && read(context), approximate };
      }),
      results: results.map((packed) => new Result(packed)),
    };
  });
}

function tag(kind, text = kind) {
  return [element("span", { className: `tag ${kind}` }, text), " "];
}

function prose(text, language = "", className = "") {
  return element("p", { className: `text ${className}`, dir: "auto", lang: language }, text);
}

function fact(name, ...content) {
  return [element("dt", {}, name), element("dd", {}, content)];
}

function passages(name, list, language, remark = "") {
  const items = list.map((passage) => element("li", {}, prose(passage, language)));
  const summary = element("summary", {}, counted(list.length, "passage"), remark);
  return fact(name, element("details", {}, summary, element("ol", {}, items)));
}

function drawResult(result) {
  const remarks = [result.score, result.direction === "lower" && "lower is better", result.parts];
  const origin = [result.metric, result.judge].filter(Boolean).join(", scored by ");
  const details = result.details && JSON.stringify(JSON.parse(result.details), null, 2);
  return element("li", {}, tag(result.status)[0], element("div", {},
    element("p", {},
      element("b", {}, result.title), " ",
      element("span", { className: "quiet" }, remarks.filter(Boolean).join("; ")), " ",
      result.marks.map((mark) => tag(mark, MARKS[mark])),
      element("code", {}, origin)),
    result.reason && prose(result.reason),
    details && element("details", {}, element("summary", {}, "Details"), element("code", { className: "text" }, details))));
}

function answerFacts(answer, language) {
  if (!answer || answer.error) return fact("Answer", prose(answer ? `None: ${answer.error}` : "None.", "en", "quiet"));
  const text = answer.text.trim() ? prose(answer.text, language, "answer") : prose("The answer is empty.", "en", "quiet");
  text.tabIndex = 0; // A long answer scrolls.
  const context = answer.context?.length
    ? passages("Retrieved", answer.context, language, answer.approximate ? " (approximate)" : "")
    : fact("Retrieved", prose(answer.context ? "Nothing." : "Not known.", "en", "quiet"));
  return [...fact("Answer", text, answer.source && element("small", {}, `From ${answer.source}`)), ...context];
}

function drawExchange(heading, facts, results) {
  return element("div", { className: "exchange" },
    heading && element("h3", {}, heading),
    facts.length > 0 && element("dl", { className: "facts" }, facts),
    results.length > 0 && element("ul", { className: "results" }, results.map(drawResult)));
}

function drawRepeat(item, results, repeat, prefix) {
  const isConversation = item.turns.length > 1 || [...item.answers, ...item.results].some(({ turn }) => turn > 0);
  const of = (number) => (entry) => entry.turn === number && entry.repeat === repeat;
  const byStudent = item.answers.filter((answer) => answer.asked && answer.repeat === repeat);
  const turns = [...item.turns, ...byStudent.map(({ asked }) => ({ question: asked, reference: [] }))];
  const exchanges = turns.map((turn, index) => {
    const number = isConversation ? index + 1 : 0;
    const facts = [
      ...(index === 0 ? item.history.flatMap(([role, text]) => fact(`Earlier, ${role}`, prose(text, item.language))) : []),
      ...fact("Question", prose(turn.question, item.language)),
      ...answerFacts(item.answers.find(of(number)), item.language),
      ...(turn.expected ? fact("Expected", prose(turn.expected, item.language)) : []),
      ...(turn.reference.length ? passages("Reference", turn.reference, item.language) : []),
    ];
    return drawExchange([prefix, number && `Turn ${number}`].filter(Boolean).join(", "), facts, results.filter(of(number)));
  });
  const whole = isConversation ? results.filter(of(0)) : [];
  return whole.length ? [...exchanges, drawExchange("The whole conversation", [], whole)] : exchanges;
}

// `results` are those of the case that the filters let through.
function drawCase(item, results) {
  const tally = ["failed", "error", "passed", "info", "skipped"].flatMap((status) => {
    const number = results.filter((result) => result.status === status).length;
    return number ? [tag(status, status === "error" ? counted(number, status) : `${number} ${status}`)] : [];
  });
  const marks = Object.keys(MARKS).filter((mark) => results.some((result) => result.marks.includes(mark)));
  const about = [item.languageName, item.turns[0].question.slice(0, 200)].filter(Boolean).join(": ");
  const node = element("details", { className: "card case" }, element("summary", {},
    element("b", {}, item.id), " ", tally, marks.map((mark) => tag(mark, MARKS[mark])),
    element("span", { className: "quiet" }, about)));
  node.addEventListener("toggle", () => {
    const repeats = [...new Set(results.map((result) => result.repeat))].sort((a, b) => a - b);
    const hasRepeats = item.results.some((result) => result.repeat > 0);
    node.append(...repeats.flatMap((repeat) => drawRepeat(item, results, repeat, hasRepeats && `Repeat ${repeat}`)));
  }, { once: true });
  return node;
}
