// The list of all cases: filters, search, and one page of them at a time.

const PAGE_SIZE = 25;
const OUTCOMES = { failed: "Failed", error: "Error", passed: "Passed", info: "For information", skipped: "Skipped" };

const browser = document.getElementById("browser");
const form = browser.querySelector("form");
const [shown, list, previous, next] = ["shown", "case-list", "previous", "next"].map((id) => document.getElementById(id));
const cases = unpackCases(JSON.parse(document.getElementById("case-data").textContent));
let matches = [];
let page = 0;

// Without case or accents, so that "cual" finds "¿Cuál?".
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function searchText(item) {
  item.searchText ??= folded([
    item.id,
    ...item.turns.flatMap((turn) => [turn.question, turn.expected]),
    ...item.answers.flatMap((answer) => [answer.text, answer.asked]),
    ...item.results.map((result) => result.reason),
  ].join("\n"));
  return item.searchText;
}

function applyFilters() {
  const { search, outcome, metric, language, domain } = Object.fromEntries(new FormData(form));
  const terms = folded(search).split(/\s+/).filter(Boolean);
  const wanted = (result) =>
    (!metric || result.metric === metric) && (!outcome || result.status === outcome || result.marks.includes(outcome));
  const goneWrong = ({ results }) => results.some(({ status }) => status === "failed" || status === "error");
  const found = cases
    .filter((item) => (!language || item.language === language) && (!domain || item.domain === domain))
    .filter((item) => terms.every((term) => searchText(item).includes(term)))
    .map((item) => ({ item, results: item.results.filter(wanted) }))
    .filter(({ results }) => results.length);
  matches = [...found.filter(goneWrong), ...found.filter((match) => !goneWrong(match))];
  showPage(0);
}

function showPage(number) {
  page = number;
  const start = page * PAGE_SIZE;
  const part = matches.slice(start, start + PAGE_SIZE);
  list.replaceChildren(...part.map(({ item, results }) => drawCase(item, results)));
  const range = matches.length > PAGE_SIZE ? `, showing ${start + 1} to ${start + part.length}` : "";
  shown.textContent = matches.length ? `${counted(matches.length, "case")}, worst first${range}.` : "No case matches.";
  previous.disabled = page === 0;
  next.disabled = start + PAGE_SIZE >= matches.length;
  next.parentElement.hidden = matches.length <= PAGE_SIZE;
}

function setFilters(query) {
  const values = new URLSearchParams(query);
  for (const field of form.querySelectorAll("[name]")) {
    field.value = values.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = ""; // No result has that value.
  }
  applyFilters();
}

function addOptions(name, entries) {
  const options = [...new Map(entries)].filter(([value]) => value);
  form.elements[name].append(...options.map(([value, label]) => new Option(label, value)));
}

function fillFilters() {
  const [present, metrics] = [new Set(), new Set()];
  for (const item of cases) {
    for (const result of item.results) {
      metrics.add(result.metric);
      present.add(result.status);
      for (const mark of result.marks) present.add(mark);
    }
  }
  const marks = Object.entries(MARKS).map(([mark, label]) => [mark, label[0].toUpperCase() + label.slice(1)]);
  const inOrder = (entries) => [...new Map(entries)].sort((a, b) => a[1].localeCompare(b[1]));
  addOptions("outcome", [...Object.entries(OUTCOMES), ...marks].filter(([value]) => present.has(value)));
  addOptions("metric", inOrder([...metrics].map((metric) => [metric, metric])));
  addOptions("language", inOrder(cases.map((item) => [item.language, item.languageName])));
  addOptions("domain", inOrder(cases.map((item) => [item.domain, item.domainName])));
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => setFilters(""));
for (const [button, step] of [[previous, -1], [next, 1]]) {
  button.addEventListener("click", () => {
    showPage(page + step);
    shown.focus();
  });
}

// Links in the charts lead to the cases behind a figure.
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-show], [data-open]");
  if (!link) return;
  setFilters(link.dataset.show ?? "");
  if (link.dataset.open) {
    event.preventDefault();
    const node = list.children[link.dataset.open];
    node.open = true;
    node.firstChild.focus();
    node.scrollIntoView();
  }
});

const heatChoice = document.querySelector("#heat select");
if (heatChoice) {
  heatChoice.parentElement.hidden = false;
  heatChoice.addEventListener("change", () => {
    for (const map of document.querySelectorAll("[data-heat]")) map.hidden = map.dataset.heat !== heatChoice.value;
  });
}

fillFilters();
applyFilters();
browser.hidden = false;
