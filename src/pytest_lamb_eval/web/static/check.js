// What a check will cost, and its start.
import { api, attempt, element, find } from "./common.js";

const card = find("#check");
const [start, plan] = [find("button", card), find("#plan")];
const request = { assistant_id: card.dataset.assistant };

start.addEventListener("click", () => attempt(start, card, async () => location.assign(`/jobs/${(await api("/api/check", request)).id}`)));
attempt(start, card, async () => {
  const { sentences } = await api("/api/check/forecast", request).finally(() => plan.replaceChildren());
  plan.append(...sentences.map((sentence) => element("p", {}, sentence)));
});
