// Uploads documents one by one, and says how each fared.
import { api, element, fetchPage, find } from "./common.js";

async function add(file, { elements, dataset: words }) {
  const query = new URLSearchParams({ name: file.name, folder: elements.folder.value, replace: elements.replace.checked });
  try {
    const { file: name, without_text: blank } = await api(`/api/uploads/documents?${query}`, file);
    const lines = [`${words.added}: ${name}`, ...(blank.length ? [`${words.withoutText} ${blank.join(", ")}`] : [])];
    return element("p", { className: `notice text ${blank.length ? "" : "good"}` }, lines.join("\n"));
  } catch (error) {
    return element("p", { className: "fault text" }, `${words.notAdded}: ${file.name}\n${error.message}`);
  }
}

// On the window, as the form is drawn again when a document is removed.
addEventListener("submit", async (event) => {
  event.preventDefault();
  const said = find(".outcome", event.target);
  said.replaceChildren();
  event.submitter.disabled = true;
  for (const file of event.target.elements.files.files) said.append(await add(file, event.target));
  event.submitter.disabled = false;
  find("#stored-documents").replaceWith(find("#stored-documents", await fetchPage("/documents")));
});
