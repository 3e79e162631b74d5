// "Accept as the baseline", on a run's page.
import { api, attempt, find } from "./common.js";

const dialog = find("#accept");
find("#accept-open")?.addEventListener("click", () => dialog.showModal());
dialog?.querySelector(".primary").addEventListener("click", ({ target }) =>
  attempt(target, dialog, async () => {
    await api(dialog.dataset.address, {});
    location.reload();
  }),
);
