// A stored run's own buttons.
import { api, attempt, find } from "./common.js";

const finish = find("#finish");
finish?.addEventListener("click", () =>
  attempt(finish, find("#unfinished"), async () => location.assign(`/jobs/${(await api(`/api/jobs/${finish.value}/resume`, {})).id}`)));
