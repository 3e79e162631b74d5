// Begins a round of reviews, and remembers the reviewer's name in this browser.
import { api, attempt, find } from "./common.js";

const form = find("#begin");
if (form) {
  const { reviewer, run } = form.elements;
  reviewer.value ||= localStorage.getItem("reviewer") ?? "";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    localStorage.setItem("reviewer", reviewer.value);
    attempt(find("button", form), form, async () => {
      if (run.value) await api("/api/reviews/queue", { run: run.value });
      location.assign(`/review/next?${new URLSearchParams({ reviewer: reviewer.value })}`);
    });
  });
}
