// The form of a new run. It says beforehand what the run will do. The reader's own choices are kept in the address,
// under the API's names, so that they outlast another preset, Back and a run that could not start.
import { api, attempt, element, find, showFault } from "./common.js";

const STORED = "stored:";
const form = find("#new-run");
const [fields, summary, start] = [form.elements, find("aside"), find("#start")];
const languageNames = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
const chosen = new URLSearchParams(location.search);
const isTicked = (field) => ["radio", "checkbox"].includes(field.type);
let turn = 0;
let timer, assistants;

function request() {
  const wanted = {};
  for (const field of form.querySelectorAll("[name]:enabled")) {
    const { name, type, value } = field;
    if (!value || (isTicked(field) && !field.checked)) continue;
    if ("list" in field.dataset) (wanted[name] ??= []).push(value);
    else wanted[name] = type === "checkbox" ? true : type === "number" ? Number(value) : value;
  }
  const { answers, ...rest } = wanted;
  return answers === STORED ? rest : { ...rest, target: answers };
}

function remember(field) {
  if (field.name === "answers" || field.closest("[data-for]")) {
    const isStored = fields.answers.value === STORED;
    chosen.delete(isStored ? "target" : "snapshot");
    chosen.set(isStored ? "snapshot" : "target", isStored ? fields.snapshot.value : fields.answers.value);
  }
  if (field.name !== "answers") {
    chosen.delete(field.name);
    for (const each of form.querySelectorAll(`[name=${field.name}]`)) {
      if (!isTicked(each) || each.checked) chosen.append(each.name, each.value);
    }
  }
  history.replaceState(null, "", `?${chosen}`);
}

function recalled(name) {
  if (name === "answers") return chosen.get("snapshot") ? [STORED] : chosen.has("target") ? chosen.getAll("target") : chosen.get("assistant_id") ? ["lamb"] : [];
  return chosen.getAll(name).map((value) => (name === "assistant_id" ? value.replace(/^\d+$/, "lamb_assistant.$&") : value));
}

function recall(within) {
  for (const field of within.querySelectorAll("[name]")) {
    const values = recalled(field.name);
    if (isTicked(field) ? !values.includes(field.value) : !values.length) continue;
    if (isTicked(field)) field.checked = true;
    else if (!field.options || [...field.options].some((option) => option.value === values[0])) field.value = values[0];
    if (values[0]) field.closest("details")?.setAttribute("open", "");
  }
}

// The run can start only once the figures on the screen are those of the present choices.
function forecast() {
  const mine = ++turn;
  start.disabled = true;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const plan = await api("/api/forecast", request()).catch((error) => error);
    if (mine !== turn) return;
    start.disabled = plan instanceof Error;
    fields.assistant_id.required = !plan.names_assistant && fields.assistant_id.length > 1;
    find("#plan").replaceChildren(...(plan.sentences ?? []).map((sentence) => element("p", {}, sentence)));
    showFault(summary, plan.message, plan.detail);
  }, 150);
}

async function listAssistants() {
  const select = fields.assistant_id;
  const words = select.dataset;
  select.replaceChildren(new Option(words.asking, ""));
  try {
    const found = await api("/api/assistants");
    if (!found.length) throw new Error(words.empty);
    const usual = (each) => [each.id, each.id.split(".")[1], each.name, each.title].includes(words.usual || null);
    select.replaceChildren(...found.map((each) => new Option(each.title, each.id, false, usual(each))));
    // Without a choice, the dataset or the config file decides: the first of several is never taken unasked.
    const undecided = !found.some(usual) && (found.length > 1 || words.usual);
    if (undecided) select.prepend(new Option(words.usual || words.choose, "", true, true));
    recall(select.parentElement);
  } catch (error) {
    select.replaceChildren(new Option(words.none, ""));
    showFault(select.closest("fieldset"), error.message, error.detail);
  }
  forecast();
}

function languageName(code) {
  try {
    return languageNames.of(code);
  } catch {
    return code;
  }
}

async function listFilters() {
  const dataset = fields.dataset.value;
  // The forecast tells what is wrong with a dataset that cannot be read.
  const found = await api(`/api/datasets/facets?${new URLSearchParams({ dataset })}`).catch(() => ({}));
  if (dataset !== fields.dataset.value) return;
  for (const key of ["domain", "split"]) {
    const options = (found[key] ?? []).map((value) => new Option(value[0].toUpperCase() + value.slice(1).replaceAll("_", " "), value));
    fields[key].replaceChildren(fields[key].options[0], ...options);
    fields[key].parentElement.hidden = options.length < 2;
  }
  const ticks = (found.language ?? []).map((value) => {
    const tick = element("input", { type: "checkbox", name: "language", value });
    tick.dataset.list = "";
    return element("label", {}, tick, " ", languageName(value));
  });
  find("#languages div").replaceChildren(...ticks);
  find("#languages").hidden = ticks.length < 2;
  recall(find("#questions"));
  forecast();
}

function followAnswers() {
  const answers = fields.answers.value;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.disabled = part.dataset.for !== answers;
  find("#questions").hidden = find("#questions").disabled = answers === STORED;
  if (answers === "lamb") assistants ??= listAssistants();
}

form.addEventListener("input", ({ target }) => {
  remember(target);
  if (target.name === "snapshot_description") return;
  if (target.name === "suite") return location.reload();
  if (target.name === "dataset") listFilters();
  followAnswers();
  forecast();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(start, summary, async () => location.assign(`/jobs/${(await api("/api/jobs", request())).id}`));
});
recall(form);
followAnswers();
listFilters();
