// Draws one entry of the list of answers, from the data of cases.py and the parts in answers.html.
// Only what render.py made goes in as markup.

const { trials, texts, metrics, statuses, translated } = JSON.parse(document.getElementById("case-data").textContent);
const translatedReasons = new Set(translated);
const form = document.querySelector("#browser form");
const parts = new Map([...document.getElementById("answer-parts").content.children].map((node) => [node.dataset.part, node]));
const optionNames = Object.fromEntries([...form.querySelectorAll("select")].map((select) => [
  select.name, new Map([...select.options].map((option) => [option.value, option.text])),
]));

// A run may have 50,000, so each reads its packed form in place.
class Result {
  constructor(packed) { this.packed = packed; }
  get metric() { return metrics[this.packed[0]]; }
  get status() { return statuses[this.packed[1]]; }
  get turn() { return this.packed[2]; }
  get score() { return texts[this.packed[3]]; }
  get reason() { return texts[this.packed[4]]; }
  get reasonLanguage() { return translatedReasons.has(this.packed[4]) ? document.documentElement.lang : "en"; }
  get marks() { return this.packed[5] ? texts[this.packed[5]].split(" ") : []; }
  get judge() { return texts[this.packed[6]]; }
  get claims() { return (this.packed[7] ?? []).map(read); }
  get facts() { return (this.packed[8] ?? []).map(read); }
}

for (const trial of trials) {
  for (const name of ["id", "language", "topic"]) trial[name] = texts[trial[name] ?? 0];
  trial.results = trial.results.map((packed) => new Result(packed));
  for (const turn of trial.turns) {
    turn.faults ??= [];
    for (const fault of turn.faults) {
      fault.results = fault.results.map((at) => Object.assign(trial.results[at], { fault }));
    }
  }
  // A result of the whole conversation counts for each turn, but its failure only for the turn at fault.
  for (const turn of trial.turns) {
    turn.results = trial.results.filter(({ fault, turn: number }) => (fault ? turn.faults.includes(fault) : !number || number === turn.number));
  }
}

function read(indexes = []) {
  return indexes.map((index) => texts[index]);
}

function nameOf(filter, value) {
  return optionNames[filter].get(value) ?? value;
}

function localNumber(number) {
  return number.toLocaleString(document.documentElement.lang);
}

function part(name, values = {}) {
  const root = parts.get(name).cloneNode(true);
  for (const node of [root, ...root.querySelectorAll("*")]) {
    const { if: needed, slot, html, lang, link } = node.dataset;
    if ([needed, link].some((key) => key && (!values[key] || values[key].length === 0))) node.remove();
    else if (slot) node.append(...[values[slot]].flat(2).filter(Boolean));
    else if (html) node.innerHTML = values[html] ?? "";
    else if (link) node.href = `${node.getAttribute("href")}?${values[link]}`;
    if (lang) node.lang = values[lang];
  }
  return root;
}

function tag(kind, name = nameOf("outcome", kind)) {
  const node = part("tag", { name });
  if (kind) node.classList.add(kind);
  return [node, " "];
}

// A rendered message as one text. Parsing each would take many times as long.
function untagged(html = "") {
  const signs = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", "#x27": "'" };
  return html.replace(/<mfrac><m[ni]>([^<]*)<\/m[ni]>/g, "$1/").replace(/<br>/g, " ").replace(/<[^>]*>/g, "")
    .replace(/&([#\w]+);/g, (_, name) => signs[name]);
}

function fold(name, items) {
  const listed = items.map((content) => (content.tagName === "LI" ? content : part("item", { content })));
  return items.length > 0 && part(name, { number: localNumber(items.length), items: listed });
}

function keyOf(trial, turn, metric) {
  return new URLSearchParams({
    language: trial.language, case: trial.id, ...(turn && { turn }), repeat: trial.repeat ?? 0, ...(metric && { metric }),
  });
}

// The names of the parts that hold this answer's disputes.
function disputesOf(trial, turn) {
  const isHere = ([language, id, number, repeat]) => id === trial.id && (trial.isRow || language === trial.language)
    && (number ?? 0) === (turn.number ?? 0) && repeat === (trial.repeat ?? 0);
  return [...parts].filter(([, { dataset }]) => dataset.answer && isHere(JSON.parse(dataset.answer))).map(([name]) => name);
}

function drawCheck(trial, result) {
  const { metric, status, score, reason, reasonLanguage } = result;
  return part("check", {
    score, reason, reasonLanguage,
    tags: [status, ...result.marks].map((kind) => tag(kind)),
    title: nameOf("metric", metric),
    facts: result.facts.map(([name, value]) => part("fact", { name, value })),
    origin: [metric, result.judge].filter(Boolean).join(" · "),
    dispute: ["passed", "failed"].includes(status) && keyOf(trial, result.turn, metric).toString(),
  });
}

function drawClaims(result) {
  const node = fold("claims", result.claims.map(([verdict, text, reason, source]) =>
    part("claim", { tag: parts.has(`verdict ${verdict}`) ? part(`verdict ${verdict}`) : tag("", verdict), text, reason, source })));
  if (node) node.querySelector("summary").prepend(nameOf("metric", result.metric), " · ");
  return node;
}

function drawCall({ failed, ...call }) {
  return part("call", { failed, ...Object.fromEntries(Object.entries(call).map(([name, at]) => [name, texts[at]])) });
}

function titlesOf(results) {
  return results.map(({ metric }) => nameOf("metric", metric)).join(", ");
}

// An error is no fault of the tutor's. Those of a whole conversation stand at its last turn.
function drawErrors(turn, isLast) {
  const errors = turn.unanswered ? [] : turn.results.filter((result) => result.status === "error" && (result.turn || isLast));
  return errors.length > 0 && part("error", { checks: titlesOf(errors), reason: errors[0].reason });
}

function drawFault(fault, turn, language) {
  const [{ reason, reasonLanguage }] = fault.results;
  // The marks in the answer say which words are meant, unless it has several faults.
  const isMarked = turn.faults.filter(({ quote }) => quote).length === 1 && texts[turn.answer ?? 0].includes("<mark>");
  return part("fault", {
    language, reason, reasonLanguage,
    kind: nameOf("kind", fault.kind),
    cause: fault.cause !== "unknown" && nameOf("cause", fault.cause),
    checks: fault.kind === "other" && titlesOf(fault.results),
    quote: !isMarked && texts[fault.quote],
    passage: texts[fault.passage],
    source: texts[fault.source],
  });
}

function drawMessages(trial, messages = []) {
  return messages.map(([role, at, call]) => part(role, { html: texts[at], language: trial.language, call: call && drawCall(call) }));
}

function drawTurn(trial, turn) {
  const { language } = trial;
  const [isFirst, isLast] = [turn === trial.turns[0], turn === trial.turns.at(-1)];
  const checks = (name, number) => {
    const results = trial.results.filter((result) => result.turn === number);
    return [fold(name, results.map((result) => drawCheck(trial, result))), ...results.map(drawClaims)];
  };
  const answer = { html: texts[turn.answer], empty: !turn.answer && !turn.unanswered, error: texts[turn.error] };
  return part("turn", {
    messages: [
      isFirst && drawMessages(trial, trial.history),
      turn.question && part("user", { html: texts[turn.question], language }),
      part("assistant", { ...turn, ...answer, language, turn: turn.number && localNumber(turn.number) }),
    ],
    faults: [...turn.faults.map((fault) => drawFault(fault, turn, language)), drawErrors(turn, isLast)].filter(Boolean),
    disputes: disputesOf(trial, turn).map((name) => part(name, { dispute: keyOf(trial, turn.number).toString() })),
    folds: [
      checks("checks", turn.number ?? 0),
      fold("calls", (trial.calls ?? []).map(drawCall)),
      fold("recorded", drawMessages(trial, trial.recorded)),
      fold(turn.approximate ? "approximate" : "retrieved", read(turn.retrieved)),
      turn.expected && part("expected", { html: texts[turn.expected], language }),
      fold("reference", read(turn.reference)),
      isFirst && fold("solution", read(turn.solution)),
      isLast && turn.number && checks("whole", 0),
    ],
    time: texts[turn.time ?? trial.time],
    source: isLast && texts[turn.source],
    retrievedNothing: turn.retrievedNothing,
    address: isLast && new URLSearchParams({ ...(!trial.isRow && { language }), case: trial.id }).toString(),
    dispute: !turn.unanswered && keyOf(trial, turn.number).toString(),
  });
}

// What the entry leads with: each kind of fault once, or else how the answer fared.
function leadingTags(trial) {
  const kinds = new Set(trial.turns.flatMap((turn) => turn.faults.map(({ kind }) => kind)));
  const tags = [...optionNames.kind].filter(([kind]) => kinds.has(kind)).map(([, name]) => tag("failed", name));
  if (trial.turns.some((turn) => turn.unanswered)) tags.push(tag("error", nameOf("outcome", "unanswered")));
  else if (trial.results.some(({ status }) => status === "error")) tags.push(tag("error"));
  const marks = new Set(trial.results.flatMap((result) => result.marks));
  return [...(tags.length ? tags : [tag(trial.results[0].status)]), ...[...marks].map((mark) => tag(mark))];
}

function drawEntry(trial) {
  const repeat = trial.repeat && part("repeat", { number: localNumber(trial.repeat) });
  const about = [optionNames.topic.size > 2 && trial.topic && nameOf("topic", trial.topic),
    optionNames.language.size > 2 && !trial.isRow && nameOf("language", trial.language), trial.id, repeat];
  const node = part("entry", {
    tags: [...leadingTags(trial), trial.turns.some((turn) => disputesOf(trial, turn).length) && part("disputed")],
    about: about.filter(Boolean).flatMap((each, at) => (at ? [" · ", each] : [each])),
    question: untagged(texts[trial.turns[0].question]).slice(0, 300),
    language: trial.language,
  });
  // Drawn when first opened, and at once where a script opens it.
  node.show = () => {
    node.open = true;
    if (node.childElementCount === 1) node.append(...trial.turns.map((turn) => drawTurn(trial, turn)));
  };
  node.addEventListener("toggle", () => node.open && node.show());
  node.trial = trial;
  return node;
}
