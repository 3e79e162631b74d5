// The form for trying a change. What was typed is kept for this tab, so that "Go back" from the job finds it.
import { api, attempt, find } from "./common.js";

const form = find("#try");
const address = form.getAttribute("action");
const settings = [...form.querySelectorAll("[data-today]")];
const today = (control) => String(JSON.parse(control.dataset.today));
const differs = (control) => control.value.trim() !== today(control);
const values = () => Object.fromEntries(new FormData(form));

function update() {
  for (const control of settings) find("[data-changed]", control.labels[0]).hidden = !differs(control);
  find("#together").hidden = settings.filter(differs).length < 2;
}

function keep() {
  update();
  sessionStorage.setItem(address, JSON.stringify({ page: location.search, today: settings.map(today), values: values() }));
}

// A draft is dropped for new advice, and once the assistant itself has changed.
function restore() {
  const draft = JSON.parse(sessionStorage.getItem(address));
  const isNewAdvice = "advised" in form.dataset && draft?.page !== location.search;
  if (!draft || isNewAdvice || String(draft.today) !== String(settings.map(today))) return;
  for (const [name, value] of Object.entries(draft.values)) {
    const control = form.elements[name];
    if (control?.type === "checkbox") control.checked = true;
    else if (control) control.value = value;
  }
}

form.addEventListener("input", keep);
find("#as-today").addEventListener("click", () => {
  for (const control of settings) control.value = today(control);
  keep();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  keep();
  const given = Object.entries(values()).filter(([name, value]) => value || name === "prompt");
  const request = { ...Object.fromEntries(given), together: form.elements.together.checked };
  attempt(find(".primary", form), form, async () => location.assign(`/jobs/${(await api(address, request)).id}`));
});
restore();
update();
const prompt = form.elements.prompt;
if ("advised" in form.dataset) prompt.scrollTop = prompt.scrollHeight;
