// A comparison takes exactly two runs.
import { find } from "./common.js";

const form = find("#runs");
const update = () => form && (find("button", form).disabled = form.querySelectorAll(":checked").length !== 2);
form?.addEventListener("change", update);
addEventListener("pageshow", update);
update();
