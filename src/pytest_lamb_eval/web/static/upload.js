// A file of questions goes as a dry run after each choice, and once more to be saved.
import { api, attempt, find, showFault } from "./common.js";

const form = find("#cases-form");
const outcome = find(".outcome", form);
const chosen = new Map();
let latest = 0;

function send(path, more = {}) {
  const [file] = form.elements.file.files;
  const query = new URLSearchParams({ name: file.name, ...more });
  if (form.elements.language?.value) query.set("language", form.elements.language.value);
  for (const [name, field] of chosen) query.append("column", `${name}=${field}`);
  return api(`/api/uploads/${path}?${query}`, file);
}

// The column that had this meaning gives it up.
function choose(select) {
  const name = (each) => JSON.parse(each.dataset.column);
  const rivals = [...form.querySelectorAll("[data-column]")].filter((other) =>
    other !== select && other.value === select.value && other.dataset.sheet === select.dataset.sheet);
  if (!["", "metadata", "ignore"].includes(select.value)) rivals.forEach((other) => chosen.set(name(other), "ignore"));
  if (select.value) chosen.set(name(select), select.value);
  else chosen.delete(name(select));
}

form.addEventListener("change", async ({ target }) => {
  const turn = ++latest;
  if (target.dataset.column) choose(target);
  if (target.name === "file") {
    chosen.clear();
    outcome.replaceChildren();
  }
  find("#preview button")?.remove(); // it would save what has not been seen
  showFault(form);
  if (!form.elements.file.files.length) return;
  outcome.ariaBusy = true;
  const { html, message, detail } = await send("preview").catch((error) => error);
  if (turn !== latest) return;
  outcome.ariaBusy = false;
  if (!html) return showFault(form, message, detail);
  outcome.innerHTML = html; // made and escaped by the server
  document.getElementById(target.id)?.focus();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!event.submitter) return;
  attempt(event.submitter, form, async () => {
    const { dataset } = await send("cases", { dry_run: false, ...event.submitter.dataset });
    location.assign(`/datasets?${new URLSearchParams({ dataset })}`);
  });
});
