// Follows a job. The server words its state, and only the parts that changed are replaced, so that focus stays.
import { api, attempt, fetchPage, find, showFault } from "./common.js";

const POLL_MS = 400;
const job = find("#job");
const refusal = find("#refusal");
const parts = (within) => [...within.querySelectorAll("[data-part]")];
const shown = new Map(parts(job).map((part) => [part.dataset.part, part.outerHTML]));

async function follow() {
  const news = await fetchPage(`/jobs/${job.dataset.id}/state`).catch(() => null);
  if (!news) showFault(refusal, document.body.dataset.noAnswer);
  else if (!parts(news).length) return location.reload();
  else showFault(refusal);
  for (const part of news ? parts(news) : []) {
    if (shown.get(part.dataset.part) === part.outerHTML) continue;
    shown.set(part.dataset.part, part.outerHTML);
    find(`[data-part=${part.dataset.part}]`, job).replaceWith(part);
  }
  if (find("[data-active]", job)) setTimeout(follow, POLL_MS);
}

job.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter: button, target: form } = event;
  const limit = button.value === "resume" && form.elements.max_judge_calls;
  attempt(button, refusal, async () => {
    const { id } = await api(`/api/jobs/${job.dataset.id}/${button.value}`, limit ? { max_judge_calls: limit.valueAsNumber || null } : {});
    if (button.value !== "cancel") location.assign(button.value === "resume" ? `/jobs/${id}` : "/");
  });
});
if (find("[data-active]", job)) setTimeout(follow, POLL_MS);
