// What the pages of review share: the reviewer's name, which this browser remembers, and the keys.

export function rememberName(form) {
  const field = form.elements.reviewer;
  field.value ||= localStorage.getItem("reviewer") ?? "";
  form.addEventListener("submit", () => localStorage.setItem("reviewer", field.value));
}

// A control's `data-key` presses it, or enters it. Enter and Escape leave such a field again.
export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.target.matches("input, select, textarea")) {
      if (event.target.dataset.key && ["Enter", "Escape"].includes(event.key)) event.target.blur();
      return;
    }
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key.toLowerCase());
    if (!control) return;
    event.preventDefault();
    if (control.matches("input")) control.focus();
    else control.click();
  });
}
