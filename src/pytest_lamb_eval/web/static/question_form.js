// Saves a question. Only the fields that were changed are sent, so that the others stay as their file has them.
import { api, attempt, find } from "./common.js";

const form = find("#question");
const body = JSON.parse(form.dataset.body);
const saved = new Map([...form.elements].map((field) => [field, field.value]));

async function save() {
  let reply = {};
  for (const group of form.querySelectorAll("fieldset")) {
    const changed = [...group.elements].filter((field) => field.value !== saved.get(field));
    if (!changed.length) continue;
    const fields = Object.fromEntries(changed.map(({ name, value }) => [name, name === "solution" ? value.split("\n") : value]));
    reply = await api(form.dataset.address, { language: form.elements.language?.value, ...body, turn: group.dataset.turn, fields });
    body.version = reply.version;
    for (const field of changed) saved.set(field, field.value);
  }
  const back = new URL(find(".back a").href);
  // A new question is shown by itself, as it may be on any page of the list.
  if (reply.id) back.search = new URLSearchParams({ ...(body.dataset && { dataset: body.dataset }), search: reply.id });
  back.hash = form.dataset.anchor ?? "";
  location.assign(back);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(event.submitter, form, save);
});
