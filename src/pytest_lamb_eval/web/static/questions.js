// The filters of a list of questions, and the buttons that drop, remove and put back.
import { api, attempt, fetchPage, find } from "./common.js";

// In place, so that the reader stays where she was in a long list. The filters' lists come anew with it.
async function redraw(address) {
  find("main").replaceWith(find("main", await fetchPage(address)));
  find(".undo button")?.focus({ preventScroll: true });
}

function destination({ then, undoable }, reply) {
  const named = then === "back" ? find(".back a").href : then.replace(/\{(\w+)\}/, (_, key) => encodeURIComponent(reply[key]));
  const address = new URL(named || location.href, location.href);
  address.hash = "";
  if (undoable !== undefined) address.searchParams.set("removed", reply.id);
  return address;
}

addEventListener("click", ({ target }) => {
  const { post, body, then, confirm: question } = target.dataset ?? {};
  if (!post || (question && !confirm(question))) return;
  attempt(target, find(".toasts"), async () => {
    const address = destination(target.dataset, await api(post, JSON.parse(body)));
    if (then) location.assign(address);
    else await redraw(address);
  });
});

// One dataset's filters mean nothing in another.
addEventListener("change", ({ target }) => {
  if (!target.matches(".filters select")) return;
  if (target.name === "dataset") location.assign(`/datasets?${new URLSearchParams({ dataset: target.value })}`);
  else target.form.requestSubmit();
});

// The way back is offered once. After that it is under "Removed".
const here = new URL(location.href);
here.searchParams.delete("removed");
history.replaceState(null, "", here);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
