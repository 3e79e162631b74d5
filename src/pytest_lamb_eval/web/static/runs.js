// A comparison takes two runs or more.
import { find } from "./common.js";

const button = find("#runs button");
const update = () => button && (button.disabled = button.form.querySelectorAll(":checked").length < 2);
addEventListener("change", update);
addEventListener("pageshow", update);
update();
