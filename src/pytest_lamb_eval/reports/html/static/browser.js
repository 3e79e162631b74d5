// The list of answers. What it shows is in the page's address, and which entries are open is in its history.

const PAGE_SIZE = 25;
const MOST_OPENED = 10;
const MOST_PRINTED = 200;
const ADDRESS = /^#answers(?:\?|$)/;

const [section, shown, list, printed, previous, next, pageNumber] =
  ["answers", "shown", "case-list", "printed", "previous", "next", "page-number"].map((id) => document.getElementById(id));
const fields = [...form.querySelectorAll("[name]")];
let matches = [];
let page = 1;
let drawn = null;

// Without case or accents, so that "cual" finds "¿Cuál?".
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function searchText(trial, turn) {
  turn.searchText ??= folded([
    trial.id, ...read([turn.question, turn.answer, turn.expected]).map(untagged), ...turn.results.map(({ reason }) => reason),
  ].join("\n"));
  return turn.searchText;
}

function hasOutcome(outcome, result, turn, results) {
  if (outcome === "unanswered") return turn.unanswered;
  if (outcome === "passed" && results.some(({ status }) => status === "failed" || status === "error")) return false;
  return result.status === outcome || result.marks.includes(outcome);
}

// Each filter is a list of values, of which any will do. One result must meet all the filters.
function matching(filters) {
  const allows = (name, value) => !filters[name].length || filters[name].includes(value);
  const terms = folded(filters.q.join(" ")).split(/\s+/).filter(Boolean);
  const isWanted = (trial, turn) => {
    const results = turn.results.filter(({ metric }) => allows("metric", metric));
    return results.some((result) => allows("kind", result.fault?.kind) && allows("cause", result.fault?.cause)
      && (!filters.outcome.length || filters.outcome.some((outcome) => hasOutcome(outcome, result, turn, results))))
      && terms.every((term) => searchText(trial, turn).includes(term));
  };
  const found = trials
    .filter((trial) => allows("case", trial.id) && allows("topic", trial.topic) && allows("language", !trial.isRow && trial.language))
    .map((trial) => ({ trial, answers: trial.turns.filter((turn) => isWanted(trial, turn)).length }))
    .filter(({ answers }) => answers);
  // Those that this metric failed, before those that others did.
  const isFailed = ({ trial }) => trial.results.some(({ metric, status }) => status === "failed" && allows("metric", metric));
  return [...found.filter(isFailed), ...found.filter((match) => !isFailed(match))];
}

function addressed() {
  return new URLSearchParams(ADDRESS.test(location.hash) ? location.hash.replace(ADDRESS, "") : "");
}

function filtersOf(query) {
  return Object.fromEntries(fields.map(({ name }) => [name, query.getAll(name).filter(Boolean)]));
}

// An address may hold several values, or one that the run lacks. The control must still say what is shown.
function setField(field, values) {
  if (!field.options) {
    field.value = values.join(" ");
    return;
  }
  field.querySelector("[data-addressed]")?.remove();
  field.value = values[0] ?? "";
  if (values.length > 1 || field.selectedIndex < 0) {
    field.add(new Option(values.map((value) => nameOf(field.name, value)).join(" / "), "-", false, true));
    field.selectedOptions[0].dataset.addressed = JSON.stringify(values);
  }
  field.parentElement.hidden = field.length < (["topic", "language"].includes(field.name) ? 3 : 2) && !values.length;
}

function formQuery() {
  return new URLSearchParams(fields.flatMap((field) => {
    const several = field.selectedOptions?.[0].dataset.addressed;
    return (several ? JSON.parse(several) : [field.value]).filter(Boolean).map((value) => [field.name, value]);
  }));
}

function follow() {
  const query = addressed();
  if (query.toString() === drawn) return;
  drawn = query.toString();
  const filters = filtersOf(query);
  for (const field of fields) setField(field, filters[field.name]);
  matches = matching(filters);
  const pages = Math.ceil(matches.length / PAGE_SIZE);
  page = Math.max(1, Math.min(pages, parseInt(query.get("page"), 10) || 1));
  list.replaceChildren(...matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ trial }) => drawEntry(trial)));
  const areFew = formQuery().size > 0 && matches.length <= MOST_OPENED;
  [...list.children].forEach((entry, at) => (history.state?.open?.includes(at) ?? areFew) && entry.show());
  shown.replaceChildren(matches.length ? part("found", { number: localNumber(answersIn(matches)) }) : part("none"));
  pageNumber.replaceChildren(part("page", { page: localNumber(page), pages: localNumber(pages) }));
  previous.disabled = page === 1;
  next.disabled = page === pages;
  next.parentElement.hidden = pages <= 1;
}

function answersIn(some) {
  return some.reduce((sum, { answers }) => sum + answers, 0);
}

// Typing a search is one step back, however many letters it has.
function go(query, isTyped = false) {
  const address = query.size ? `#answers?${query}` : "#answers";
  history[isTyped && history.state?.isTyped ? "replaceState" : "pushState"]({ isTyped }, "", address);
  follow();
}

// The browser finds no element by such an address. Where the reader has been before, it restores her place itself.
function arrive() {
  follow();
  if (history.state) return;
  history.replaceState({}, "");
  (ADDRESS.test(location.hash) ? section : document.getElementById(location.hash.slice(1)))?.scrollIntoView();
}

// In full: all that the filters let through or, with none, what went wrong and what is open.
function drawPrintout() {
  const open = new Map([...list.children].filter((entry) => entry.open).map((entry) => [entry.trial, entry]));
  const isFiltered = formQuery().size > 0;
  const wanted = ({ trial }, at) => open.has(trial)
    || (at < MOST_PRINTED && (isFiltered || ["failed", "error"].includes(trial.results[0].status)));
  const chosen = matches.filter(wanted);
  const entries = chosen.map(({ trial }) => {
    const entry = open.get(trial)?.cloneNode(true) ?? drawEntry(trial);
    entry.show?.();
    for (const each of entry.querySelectorAll(".checks, .whole, .claims, .calls, .recorded, .source")) each.open = true;
    return entry;
  });
  const filters = fields.filter(({ value }) => value).map((field) =>
    `${field.parentElement.firstChild.textContent.trim()}: ${field.selectedOptions?.[0].text ?? field.value}. `);
  const left = answersIn(matches) - answersIn(chosen);
  printed.replaceChildren(part("printed", { entries, filters, left: left && localNumber(left) }));
}

form.addEventListener("input", ({ target }) => go(formQuery(), target.name === "q"));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => go(new URLSearchParams()));
for (const [button, step] of [[previous, -1], [next, 1]]) {
  button.addEventListener("click", () => {
    go(new URLSearchParams([...formQuery(), ["page", page + step]]));
    shown.focus();
  });
}
list.addEventListener("toggle", () => {
  const open = [...list.children].flatMap((entry, at) => (entry.open ? [at] : []));
  if (`${open}` !== `${history.state?.open}`) history.replaceState({ ...history.state, open }, "");
}, true);
document.addEventListener("click", ({ target }) => {
  if (ADDRESS.test(location.hash) && target.closest("a")?.href === location.href) section.scrollIntoView();
});
addEventListener("hashchange", arrive);
addEventListener("beforeprint", drawPrintout);
addEventListener("afterprint", () => printed.replaceChildren());

const present = new Set(trials.flatMap(({ turns, results }) => [
  ...turns.map(({ unanswered }) => unanswered && "unanswered"), ...results.flatMap(({ status, marks }) => [status, ...marks]),
]));
for (const option of [...form.elements.outcome.options]) if (option.value && !present.has(option.value)) option.remove();
document.getElementById("gravest").remove();
form.parentElement.hidden = false;
arrive();
