// Chats come from LAMB through a job, or from a file at once.
import { api, attempt, find, showFault } from "./common.js";

const form = find("#chats");
const { origin, assistant: inFile, file } = form.elements;

function showOrigin() {
  for (const group of form.querySelectorAll("[data-origin]")) group.hidden = group.disabled = group.dataset.origin !== origin.value;
}

function offer(names = []) {
  inFile.replaceChildren(...names.map((name) => new Option(name)));
  inFile.parentElement.hidden = !names.length;
}

async function fromFile(choices) {
  const found = await api(`/api/uploads/chats?${new URLSearchParams(choices)}`, file.files[0]).catch((error) => {
    if (error.reply?.assistants) offer(error.reply.assistants);
    throw error;
  });
  find(".outcome").innerHTML = (await api("/datasets/chats/outcome", found)).html; // made and escaped by the server
  scrollTo(0, 0);
}

form.addEventListener("change", ({ target }) => {
  if (target === file) offer();
  showFault(form);
  showOrigin();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const choices = Object.fromEntries([...new FormData(form)].filter(([name, value]) => value && !["origin", "file"].includes(name)));
  attempt(event.submitter, form, async () =>
    origin.value === "file" ? fromFile(choices) : location.assign(`/jobs/${(await api("/api/chats", choices)).id}`));
});

addEventListener("pageshow", showOrigin);
