// Replaces the quick first view of a large page with the whole of it.
import { fetchPage, find } from "./common.js";

try {
  const whole = await fetchPage(find("#rest a").href);
  find("main").replaceWith(find("main", whole));
  if (find("#case-data")) await import("./report.js");
} catch {
  find("#rest")?.firstChild.replaceWith("The rest could not be loaded. ");
}
