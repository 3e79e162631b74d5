// Writing questions: the cost comes first, and holds only for the choices that it was told for.
import { api, attempt, find } from "./common.js";

function request(form) {
  const chosen = new FormData(form);
  return { ...Object.fromEntries([...chosen].filter(([, value]) => value)), language: chosen.getAll("language") };
}

function showCost(form, html = "") {
  find(".outcome", form).innerHTML = html; // made and escaped by the server
  find("#foresee").hidden = Boolean(html);
  find("#write")?.focus();
}

// On the window, as the form is drawn again when a question is dropped.
addEventListener("input", ({ target }) => target.form?.id === "generate" && showCost(target.form));
addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "generate") return;
  event.preventDefault();
  find("#reading").hidden = false;
  await attempt(find("#foresee"), form, async () => {
    const asked = JSON.stringify(request(form));
    const { html } = await api("/questions/forecast", request(form));
    if (asked === JSON.stringify(request(form))) showCost(form, html);
  });
  find("#reading").hidden = true;
});
addEventListener("click", ({ target }) => {
  if (target.id !== "write") return;
  attempt(target, target.form, async () => location.assign(`/jobs/${(await api("/api/generate", request(target.form))).id}`));
});
