// Deciding one item, by keyboard or by mouse. A final word needs Shift, so that a key pressed twice gives none.
import { api, attempt, find } from "./common.js";

const card = find("#decision");
const note = find("textarea");

for (const button of card.querySelectorAll("button")) {
  button.addEventListener("click", () => attempt(button, card, async () => {
    await api(card.dataset.post, { reviewer: card.dataset.reviewer, label: button.value, note: note.value });
    note.value = ""; // Or a browser would carry it over to the reloaded page.
    location.reload();
  }));
}

document.addEventListener("keydown", (event) => {
  if (event.target === note) {
    if (event.key === "Escape") note.blur();
    return;
  }
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const keys = `${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  const control = [...card.querySelectorAll("[data-key]")].find((each) => each.dataset.key === keys);
  if (!control) return;
  event.preventDefault();
  if (control === note) note.focus();
  else control.click();
});
