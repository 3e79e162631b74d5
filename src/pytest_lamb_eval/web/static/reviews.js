// The list of answers to review: queues a run that is new to it, and begins a round.
import { api, fetchPage, find, showFault } from "./common.js";
import { listenToKeys, rememberName } from "./reviewer.js";

const form = find("#begin");
const query = () => new URLSearchParams(new FormData(form));

async function queue(run) {
  try {
    await api("/api/reviews/queue", { run });
    find("#queue").replaceWith(find("#queue", await fetchPage(location.href)));
  } catch (error) {
    showFault(form, error.message);
    find("#queue .notice").hidden = true;
  }
}

if (form) {
  const queued = form.dataset.queue && queue(form.dataset.queue);
  rememberName(form);
  listenToKeys();
  form.elements.run.addEventListener("change", () => location.assign(`/review?${query()}`));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await queued;
    location.assign(`${form.action}?${query()}`);
  });
}
