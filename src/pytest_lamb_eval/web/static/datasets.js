// One dataset's filters mean nothing in another.
import { find } from "./common.js";

const form = find("form");
form.elements.dataset.addEventListener("change", () => {
  for (const filter of form.querySelectorAll("select:not([name=dataset])")) filter.value = "";
});
