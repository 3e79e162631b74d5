// The form of a new run: it follows the choices, and says beforehand what the run will do.
import { api, attempt, counted, element, find, showFault } from "./common.js";

const form = find("#new-run");
const [fields, summary, start] = [form.elements, find("aside"), find("#start")];
const languageNames = new Intl.DisplayNames("en", { type: "language" });
let turn = 0;
let timer, assistants;

function request() {
  const wanted = {};
  for (const field of form.querySelectorAll("[name]:enabled")) {
    const { name, type, value } = field;
    if (!value || (["radio", "checkbox"].includes(type) && !field.checked)) continue;
    if ("list" in field.dataset) (wanted[name] ??= []).push(value);
    else wanted[name] = type === "checkbox" ? true : type === "number" ? Number(value) : value;
  }
  const { answers, ...rest } = wanted;
  return answers === "stored:" ? rest : { ...rest, target: answers };
}

function drawPlan(plan) {
  const calls = plan.judge_calls ? `About ${counted(plan.judge_calls, "judge call")}` : "No judge calls";
  const remark = plan.judge_calls > 0 && "Verdicts that are already known are not asked for again.";
  return [
    element("p", { className: "lead" }, element("b", {}, calls)),
    remark && element("p", { className: "quiet" }, remark),
    element("p", {}, `${counted(plan.cases, "case")} and ${counted(plan.metrics.length, "metric")}: ${counted(plan.results, "result")}.`),
    element("p", { className: "quiet text" }, `Answers: ${plan.answers}\nJudge: ${plan.judge}`),
  ].filter(Boolean);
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
    find("#plan").replaceChildren(...(start.disabled ? [] : drawPlan(plan)));
    showFault(summary, plan.message);
  }, 150);
}

async function listAssistants() {
  const select = fields.assistant_id;
  select.replaceChildren(new Option("Asking LAMB…", ""));
  try {
    const found = await api("/api/assistants");
    if (!found.length) throw new Error("LAMB has no assistant for you yet. Create one there, then reload this page.");
    const usual = (each) => [each.id, each.id.split(".")[1], each.name].includes(select.dataset.usual || null);
    select.replaceChildren(...found.map((each) => new Option(each.name || each.id, each.id, false, usual(each))));
    // Without a choice, the dataset or the config file decides: the first of several is never taken unasked.
    const undecided = !found.some(usual) && (found.length > 1 || select.dataset.usual);
    if (undecided) select.prepend(new Option(select.dataset.usual || "Choose one…", "", true, true));
  } catch (error) {
    select.replaceChildren(new Option("None found", ""));
    showFault(select.closest("fieldset"), `Your assistants cannot be listed. The project's .env file says how to reach LAMB.\n${error.message}`);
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
    fields[key].replaceChildren(new Option(fields[key].dataset.usual ? `As set: ${fields[key].dataset.usual}` : "All", ""), ...options);
    fields[key].parentElement.hidden = options.length < 2;
  }
  const ticks = (found.language ?? []).map((value) => {
    const tick = element("input", { type: "checkbox", name: "language", value });
    tick.dataset.list = "";
    return element("label", {}, tick, " ", languageName(value));
  });
  find("#languages span").replaceChildren(...ticks);
  find("#languages").hidden = ticks.length < 2;
  forecast();
}

function followAnswers() {
  const answers = fields.answers.value;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.disabled = part.dataset.for !== answers;
  find("#questions").hidden = find("#questions").disabled = answers === "stored:";
  if (answers === "lamb") assistants ??= listAssistants();
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "snapshot_description") return;
  if (target.name === "suite") {
    const { suite = "", dataset = "", snapshot = "" } = request();
    location.search = new URLSearchParams({ suite, dataset, snapshot });
  }
  if (target.name === "dataset") listFilters();
  followAnswers();
  forecast();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(start, summary, async () => location.assign(`/jobs/${(await api("/api/jobs", request())).id}`));
});
followAnswers();
listFilters();
