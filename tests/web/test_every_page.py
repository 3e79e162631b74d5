"""Every page that links lead to, on a phone and under a catalogue that turns each of our letters into a Cyrillic one.

The project's own texts are Greek, so a Latin word on a page is one that nobody marked for translation.
"""

import re
from gettext import NullTranslations
from string import ascii_letters
from urllib.parse import urlsplit

from babel import Locale
from starlette.routing import compile_path

from pytest_lamb_eval import i18n
from pytest_lamb_eval.models.run import Identity

CYRILLIC = str.maketrans(ascii_letters, "".join(chr(0x430 + place % 26) for place in range(52)))
NAMES = {"lamb", "kb", "csv", "json", "jsonl", "pdf", *map(str.lower, i18n.PAGE_LANGUAGES.values())}
SPANISH = Locale("es")
NAMES |= {*SPANISH.months["format"]["abbreviated"].values(), *SPANISH.languages.values()}
NO_PAGES = {"/runs/{run_id}/mends", "/jobs/{job_id}/state", "/reviews", "/upload/example.csv"}
"""Parts of pages, second addresses and files."""
READ = """() => {
    const exempt = "script, style, code, pre, kbd, [translate=no], [lang=en]";
    const texts = [document.title];
    for (const node of document.querySelectorAll("body, body *")) {
        if (node.closest(exempt)) continue;
        texts.push(...["aria-label", "placeholder", "title", "alt"].map((name) => node.getAttribute(name) ?? ""));
        texts.push(...[...node.childNodes].filter((child) => child.nodeType === 3).map((child) => child.data));
    }
    const fields = [...document.querySelectorAll("input:not([type=hidden]), select, textarea")];
    const controls = [...document.querySelectorAll("a, button, summary")].filter((node) => node.checkVisibility());
    return {
        texts,
        links: [...document.links].map((link) => link.href),
        faults: [
            document.documentElement.scrollWidth > innerWidth && "wider than a phone",
            document.querySelectorAll("h1").length !== 1 && "not one h1",
            ...fields.filter((node) => !node.labels.length && !node.ariaLabel).map(({ name }) => `unlabelled:${name}`),
            ...controls.filter((node) => node.matches("a:not([href])") || node.tabIndex).map((node) => node.outerHTML),
        ].filter(Boolean),
    };
}"""


class Pseudo(NullTranslations):
    def gettext(self, message):
        pieces = re.split(r"(%\(\w+\)\w|<code>.*?</code>|<[^>]*>|&\w+;|{\w+})", message)
        return "".join(piece if place % 2 else piece.translate(CYRILLIC) for place, piece in enumerate(pieces))

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number == 1 else plural)


def fill(app, project, build, lamb):
    """Returns the addresses to start from: those that no link leads to."""
    lamb.assistants[1] |= {"name": "2_δάσκαλος", "system_prompt": "Βοήθησε."}
    target = Identity(name=f"lamb_assistant.1 at {lamb.url}", details={"assistant_name": "2_δάσκαλος"})
    texts = {"input": "Τι είναι;", "answer": "Ένα μέρος.", "reason": "Λάθος.", "language": "es", "domain": "ύλη"}
    ids = []
    for tutor, score in ((Identity(name="άλλος"), "error"), (target, 1), (target, 0)):
        builder = build()
        builder.judge = "κριτής"
        builder.add("ένα", score, severity="critical", finding=None if score else "false_statement", **texts)
        for response in builder.add("δύο", 1, **texts).responses.values():
            response.source = tutor.name
        ids.append(builder.publish(target=tutor)[0].run.id)
    project.dataset(
        [{"id": "ένα", "input": "Τι είναι;", "rules": {"max_words": 9}, "metadata": {"language": "es"}}],
        "datasets/d.yaml",
    )
    project.write("documents/ύλη/ύλη.md", "Ένα μέρος του όλου.")
    app.post("/api/reviews/queue", json={"run": ids[2]})
    job = app.start(dataset="datasets/d.yaml", judges="none", scopes=["rules"], assistant_id="7")
    app.wait(job)
    return ["/", f"/jobs/{job}", f"/compare?run={ids[1]}&run={ids[2]}", "/review/next?reviewer=άννα", "/nowhere"]


def test_no_english_is_left_and_all_works_on_a_phone_and_by_keyboard(page, app, project, build, lamb, monkeypatch):
    monkeypatch.setattr(i18n, "_compiled", lambda language: NullTranslations() if language == "en" else Pseudo())
    waiting = [app.url + path for path in fill(app, project, build, lamb)]
    routes = [path for method, path in app.routes() if method == "GET" and not path.startswith(("/api/", "/static/"))]
    page.request.get(app.entrance)
    page.request.post(f"{app.url}/api/language", data={"language": "es"})
    page.set_viewport_size({"width": 360, "height": 700})
    faults = {}
    for address in waiting:
        path = urlsplit(address).path
        route = next((route for route in routes if compile_path(route)[0].match(path)), None)
        if route in faults or path.startswith("/api/") or "." in (route or ""):
            continue
        page.goto(address, wait_until="networkidle")
        found = page.evaluate(READ)
        # What holds a digit, a dot, a slash or the like is an id, a file or an address.
        words = {word.strip(".,:;()“”\"'…?!") for text in found["texts"] for word in text.split()}
        english = sorted(word for word in words if re.fullmatch("[A-Za-z']{3,}", word) and word.lower() not in NAMES)
        faults[route] = [*english, *found["faults"]]
        waiting += [link for link in found["links"] if link.startswith(app.url)]
    left = [f"{route}: {' '.join(found)}" for route, found in faults.items() if found]
    left += [f"{route}: no link leads here" for route in routes if route not in faults and route not in NO_PAGES]
    assert not left, "\n".join(left)
