// The home page and a tutor's paint from the store. What takes time is then fetched, and put in its place.
import { api, attempt, fetchPage, find, showFault } from "./common.js";

const SLOW_MS = 1500;
const AGAIN_MS = 4000;
const live = find("#live");
const looking = new Set();
let drawn = live.innerHTML;
let draws = 0;

async function redraw() {
  const turn = ++draws;
  const fresh = find("#live", await fetchPage(location.href));
  if (turn !== draws || !fresh || fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  // What she has opened, typed or moved to stays so.
  const focused = document.activeElement.id;
  for (const kept of live.querySelectorAll("details[id], input[id]")) {
    const same = find(`#${kept.id}`, fresh);
    if (same) Object.assign(same, kept.matches("input") ? { value: kept.value } : { open: kept.open });
  }
  live.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function look(service) {
  if (looking.has(service)) return;
  looking.add(service);
  const showSlow = (shown) => service === "lamb" && find("#lamb-slow")?.toggleAttribute("hidden", !shown);
  const started = Date.now();
  const timer = setInterval(() => showSlow(Date.now() - started > SLOW_MS), SLOW_MS / 6);
  try {
    await api(`/api/setup/${service}`);
    await redraw();
    showFault(find("#looking"));
  } catch (error) {
    showFault(find("#looking"), error.message, error.detail);
  } finally {
    clearInterval(timer);
    showSlow(false);
    looking.delete(service);
  }
}

const services = live.dataset.looksFor.split(" ").filter(Boolean);
const isAwaited = (service) => !document.hidden && find(`[data-waiting=${service}], #looking .fault:not([hidden])`);
services.forEach(look);
addEventListener("focus", () => services.forEach(look));
setInterval(() => services.filter(isAwaited).forEach(look), AGAIN_MS);

live.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-start]");
  if (!button) return;
  attempt(button, button.closest("[data-place]"), async () => {
    const job = await api(button.dataset.start, JSON.parse(button.dataset.request));
    location.assign(`/jobs/${job.id}`);
  });
});

async function fetchMends(place) {
  const page = await fetchPage(`${place.dataset.run}/mends`);
  for (const link of page.querySelectorAll("a[href^='#']")) link.href = place.dataset.run + link.getAttribute("href");
  place.replaceWith(...page.querySelectorAll("#mends, .empty > .text"));
}
if (find("#mends")) fetchMends(find("#mends"));
