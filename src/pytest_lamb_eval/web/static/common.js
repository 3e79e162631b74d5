// What the pages' scripts share. All text goes in as text nodes, never as markup, and all words come from the page.

export const find = (selector, within = document) => within.querySelector(selector);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

// With a body it is a POST: a file goes as it is, and anything else as JSON.
export async function api(path, body) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const options = body ? { method: "POST", headers, body: isFile ? body : JSON.stringify(body) } : {};
  const reply = await fetch(path, options).catch(() => {
    const { noAnswer, fileChanged } = document.body.dataset;
    throw new Error(isFile ? `${noAnswer} ${fileChanged}` : noAnswer);
  });
  const data = await reply.json();
  if (!reply.ok) throw Object.assign(new Error(data.error), { status: reply.status, detail: data.detail, reply: data });
  return data;
}

// The server names a field as “name”. The reader knows it by the label of its control.
function labelled(text) {
  return text.replace(/“(\w+)”/g, (whole, name) => {
    const control = find(`[name=${CSS.escape(name)}]`);
    const label = ["radio", "checkbox"].includes(control?.type) && control.closest("fieldset") ? find("legend", control.closest("fieldset")) : control?.labels?.[0];
    const words = [...(label?.childNodes ?? [])].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return words ? `“${words.data.trim()}”` : whole;
  });
}

// `detail` is the end of the message, which is in English.
export function showFault(within, message = "", detail = "") {
  const place = find(".fault", within);
  place.hidden = !message;
  if (place.dataset.message === message) return;
  place.dataset.message = message;
  place.replaceChildren(labelled(message.slice(0, message.length - detail.length).trim()));
  if (detail) place.append(element("span", { className: "detail", lang: "en" }, labelled(detail)));
}

// Does the work with its button off, and says near it what went wrong.
export async function attempt(button, within, work) {
  button.disabled = true;
  showFault(within);
  try {
    await work();
  } catch (error) {
    showFault(within, error.message, error.detail);
  } finally {
    button.disabled = false;
  }
}

export async function fetchPage(address) {
  return new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
}
