// Uploads. Cases go twice: once as a dry run, and again when the user has seen what would be saved.
import { api, attempt, counted, element, fetchPage, find, showFault } from "./common.js";

const [cases, documents] = [find("#cases-form"), find("#documents-form")];
const outcome = find(".outcome", cases);
const send = (kind, file, query, more = []) =>
  api(`/api/uploads/${kind}?${new URLSearchParams([...Object.entries({ name: file.name, ...query }), ...more])}`, file);
const columns = () => cases.elements.columns.value.split("\n").filter((line) => line.trim()).map((line) => ["column", line]);

function drawSaved({ cases: count, dataset }) {
  const query = new URLSearchParams({ dataset });
  outcome.replaceChildren(
    element("p", { className: "notice good" }, `Saved ${counted(count, "case")} as ${dataset}.`),
    element("p", { className: "actions" },
      element("a", { className: "button primary", href: `/runs/new?${query}` }, "Run these cases"),
      element("a", { className: "button", href: `/datasets?${query}` }, "Look through them")));
  find("a", outcome).focus();
}

function drawDryRun(found, file) {
  const label = `${found.exists ? `Replace ${found.dataset} with` : "Save"} ${counted(found.cases, "case")}`;
  const save = element("button", { type: "button", className: "primary" }, label);
  const query = { dry_run: false, partial: found.refused > 0, replace: found.exists };
  save.addEventListener("click", () => attempt(save, cases, async () => drawSaved(await send("cases", file, query, columns()))));
  const samples = found.samples.map(({ question, expected_output: expected }) =>
    element("li", {}, element("p", { className: "text" }, question), expected && element("p", { className: "text quiet" }, `A good answer: ${expected}`)));
  const uses = found.columns.map(({ sheet, name, taken_as: use }) =>
    element("tr", {}, element("td", {}, sheet ? `${sheet}: ${name}` : name), element("td", {}, use)));
  const heads = ["Column", "Taken as"].map((head) => element("th", { scope: "col" }, head));
  outcome.replaceChildren(
    uses.length ? element("table", {}, element("thead", {}, element("tr", {}, heads)), element("tbody", {}, uses)) : "",
    found.notes.length ? element("p", { className: "notice text" }, found.notes.join("\n")) : "",
    element("h3", {}, `${counted(found.cases, "case")} can be used${found.cases > samples.length ? ". The first ones:" : ":"}`),
    element("ul", { className: "rows" }, samples),
    found.refused ? element("p", { className: "fault text" }, [`${counted(found.refused, "case")} would be left out:`, ...found.faults].join("\n")) : "",
    save);
}

cases.addEventListener("change", () => {
  outcome.replaceChildren();
  showFault(cases);
});
cases.addEventListener("submit", (event) => {
  event.preventDefault();
  const [file] = cases.elements.file.files;
  outcome.replaceChildren();
  attempt(event.submitter, cases, async () => drawDryRun(await send("cases", file, {}, columns()), file));
});

documents.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { folder, files, replace } = documents.elements;
  const said = find(".outcome", documents);
  said.replaceChildren();
  event.submitter.disabled = true;
  for (const file of files.files) {
    said.append(await send("documents", file, { folder: folder.value, replace: replace.checked }).then(
      (added) => element("p", { className: "notice good" }, `Added ${added.file} to ${added.documents}: ${counted(added.passages, "passage")}.`),
      (error) => element("p", { className: "fault text" }, `${file.name} was not added. ${error.message}`)));
  }
  event.submitter.disabled = false;
  find("#stored-documents").replaceWith(find("#stored-documents", await fetchPage("/upload")));
});
