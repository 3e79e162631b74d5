// Deciding one item, by keyboard or by mouse, and going on to the next.
import { api, attempt, find } from "./common.js";
import { listenToKeys, rememberName } from "./reviewer.js";

const card = find("#decision");
let busy = false; // Until the next page is there, so that a second key cannot correct the first.

async function decide(label) {
  const { post, reviewer, next, stay } = card.dataset;
  await api(post, { reviewer, label, note: find("input", card).value }).catch((error) => {
    busy = false;
    throw error;
  });
  if (stay !== undefined && label !== "unsure") location.reload();
  else location.assign(next);
}

for (const button of card?.querySelectorAll("button") ?? []) {
  button.addEventListener("click", () => {
    if (busy) return;
    busy = true;
    attempt(button, card, () => decide(button.value));
  });
}
// A page that the browser kept for its Back button would not show her answer.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
if (find("#who")) rememberName(find("#who"));
listenToKeys();
