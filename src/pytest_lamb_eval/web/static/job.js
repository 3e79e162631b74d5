// Follows a run, ten times a second.
import { api, attempt, counted, element, find, showFault } from "./common.js";

const POLL_MS = 100;
const RETRY_MS = 2000;
const MOST_SHOWN = 100;
const HEADINGS = { starting: "Getting ready…", running: "Running…", stopping: "Stopping…", finished: "Finished", cancelled: "Cancelled", failed: "The run stopped" };
const WORDS = { passed: "passed", failed: "failed", error: "not measured", info: "for information", skipped: "skipped" };

const card = find("#job");
const address = `/api/jobs/${card.dataset.id}`;
const arrivals = find("#arrivals");
const isActive = ({ state }) => ["starting", "running", "stopping"].includes(state);

function drawMetric(row, { counts, total }) {
  let done = 0;
  for (const bar of row.querySelectorAll("[data-status]")) {
    const count = counts[bar.dataset.status] ?? 0;
    bar.setAttribute("x", done);
    bar.setAttribute("width", count);
    done += count;
  }
  const said = Object.entries(WORDS).filter(([status]) => counts[status]).map(([status, word]) => `${counts[status]} ${word}`);
  find(".quiet", row).textContent = [...said, done < total && `${total - done} left`].filter(Boolean).join(", ");
}

function drawArrival({ status, metric, score, question, reason, place }) {
  return element("li", {},
    element("p", {}, element("span", { className: `tag ${status}` }, status), " ", element("b", {}, metric), " ", element("span", { className: "quiet" }, score)),
    element("p", { className: "text", dir: "auto" }, question),
    status !== "passed" && element("p", { className: "text quiet" }, reason),
    element("code", {}, place));
}

function draw(progress) {
  const { state, done, total, verdict } = progress;
  const heading = HEADINGS[state] + (verdict ? `: ${verdict}` : "");
  if (find("h1").textContent !== heading) document.title = find("h1").textContent = heading;
  find("progress").value = done;
  find("#done").textContent = `${done.toLocaleString("en")} of ${counted(total, "result")}`;
  find("#forecast").textContent = progress.forecast ? `· ${progress.forecast.split(";")[0]}` : "";
  for (const row of document.querySelectorAll("[data-metric]")) drawMetric(row, progress.metrics[row.dataset.metric]);
  arrivals.prepend(...progress.results.map(drawArrival).reverse());
  while (arrivals.children.length > MOST_SHOWN) arrivals.lastChild.remove();
  find("#none-yet").hidden = done > 0;
  find("#so-far").hidden = !done && !isActive(progress);
  find("#advice").hidden = state !== "failed" || done > 0;
  find("#cancel").hidden = !["starting", "running"].includes(state);
  find("#resume").hidden = !progress.resumable;
  find("#report").hidden = !verdict;
  find("#again").hidden = isActive(progress) || Boolean(verdict);
  showFault(card, verdict ? "" : progress.message ?? "");
  find("#statement").replaceChildren(...progress.statement.map((sentence) => element("p", { className: "text" }, sentence)));
}

async function follow(after) {
  try {
    const progress = await api(`${address}?after=${after}`);
    draw(progress);
    if (isActive(progress)) setTimeout(follow, POLL_MS, progress.done);
  } catch (error) {
    showFault(card, error.message);
    if (error.status !== 404) setTimeout(follow, RETRY_MS, after);
  }
}

find("#cancel").addEventListener("click", ({ target }) => attempt(target, card, () => api(`${address}/cancel`, {})));
find("#resume").addEventListener("click", ({ target }) =>
  attempt(target, card, async () => location.assign(`/jobs/${(await api(`${address}/resume`, {})).id}`)));
follow(0);
