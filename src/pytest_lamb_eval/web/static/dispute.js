// Saves and withdraws disputes.
import { api, attempt, find } from "./common.js";
import { rememberName } from "./reviewer.js";

const form = find("#dispute");
rememberName(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(find("button", form), form, async () => {
    await api(form.dataset.post, { ...JSON.parse(form.dataset.answer), ...Object.fromEntries(new FormData(form)) });
    form.reset();
    scrollTo(0, 0); // where the saved dispute will stand
    location.reload();
  });
});

for (const button of document.querySelectorAll("#disputes button")) {
  button.addEventListener("click", () => attempt(button, find("#disputes"), async () => {
    await api(button.dataset.post, {});
    location.reload();
  }));
}
