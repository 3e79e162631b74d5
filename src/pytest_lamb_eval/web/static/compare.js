// Copies the chosen prompt, for pasting into LAMB.
import { find } from "./common.js";

find("#copy-prompt")?.addEventListener("click", async ({ target }) => {
  const prompt = find("#new-prompt");
  prompt.select();
  // Without TLS, a page that is not on this machine has no clipboard API.
  const done = await navigator.clipboard?.writeText(prompt.value).then(() => true, () => false);
  if (done || document.execCommand("copy")) target.textContent = target.dataset.done;
});
