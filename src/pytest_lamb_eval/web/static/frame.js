// What every page does: the menus, the language switch, the reader's time zone, and the way back to a list.
import { api } from "./common.js";

for (const button of document.querySelectorAll("[data-language-choice]")) {
  button.addEventListener("click", () => api("/api/language", { language: button.lang }).finally(() => location.reload()));
}

const openMenus = () => [...document.querySelectorAll(".menu[open]")];
for (const kind of ["click", "focusin"]) {
  addEventListener(kind, ({ target }) => openMenus().forEach((menu) => (menu.open = menu.contains(target))));
}
addEventListener("keydown", ({ key }) => {
  for (const menu of key === "Escape" ? openMenus() : []) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

// The server words the times, as browsers know no Basque dates.
const zone = `lamb_eval_zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const isTold = () => document.cookie.split("; ").includes(zone);
if (!isTold()) {
  document.cookie = `${zone}; path=/; max-age=31536000; samesite=lax`;
  if (isTold() && Number(document.body.dataset.utcOffset) !== -60 * new Date().getTimezoneOffset()) location.reload();
}

// A link back to a list leads to it as it was left, with its filters and its page.
addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, location.search));
for (const link of document.querySelectorAll("a[data-back]")) {
  const left = new URLSearchParams(sessionStorage.getItem(link.pathname) ?? "");
  if ([...new URLSearchParams(link.search)].every(([name, value]) => left.get(name) === value)) link.search = left;
}

// After Back, a list is as it is now, and its filters show what it was filtered by.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("#live, main > form.filters")) location.reload();
});
