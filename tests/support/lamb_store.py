"""What the LAMB double holds, and the creator's routes that read and change it."""

import json
import re
from datetime import UTC, datetime

from tests.support.lamb_replies import KB_OFFLINE

SYSTEM_PROMPT = "You are a patient mathematics tutor."
PASSAGES = [
    "To add fractions, find a common denominator.\n\nThen add the numerators.",
    "A fraction is in lowest terms when its numerator and denominator share no factor.",
    "Office hours are on Tuesday.",
]
NOT_FOUND = 404, {"detail": "Not found"}


class LambStore:
    email = "teacher@example.org"

    def __init__(self):
        self.assistants = {}
        self.knowledge_bases = {"1": {"name": "course", "chunks": list(PASSAGES), "jobs": []}}
        self.kb_down = False
        self.ingestion_error = None
        self.tests = {"scenarios": [], "runs": [], "evaluations": []}
        self.rubrics = {}
        self.past_chats = {}
        self.add_assistant("maths_tutor")

    def add_assistant(self, name, rag="simple_rag", llm="gpt-4o-mini", **fields):
        """`fields` are those of LAMB's record. Returns the number."""
        number = max(self.assistants, default=0) + 1
        metadata = {"prompt_processor": "simple_augment", "connector": "openai", "llm": llm, "rag_processor": rag}
        self.assistants[number] = {
            "id": number,
            "name": f"2_{name}",
            "owner": self.email,
            "system_prompt": SYSTEM_PROMPT,
            "prompt_template": "Context: {context}\nQuestion: {user_input}",
            "metadata": json.dumps(metadata),
            "RAG_Top_k": 2,
            "RAG_collections": "1",
            "published": True,
        } | fields
        return number

    def add_file(self, name, chunks, kb_id="1"):
        """As ingested. Its chunks carry the name that the server made up."""
        base = self.knowledge_bases[kb_id]
        stored = f"{len(base['jobs']):032x}.md"
        base.setdefault("files", []).append({"filename": name, "file_url": f"http://kb:9090/static/2/course/{stored}"})
        for index, chunk in enumerate(chunks):
            about = {"filename": stored, "chunk_index": index, "chunk_count": len(chunks)}
            base.setdefault("metadata", {})[chunk] = about
        base["chunks"] += chunks
        base["jobs"].insert(0, {"status": "completed", "document_count": len(chunks), "original_filename": name})

    def add_chat(self, *texts, assistants=(1,), day="2026-10-05T09:00", creator=False):
        """`texts` are the student's and the tutor's in turn."""
        messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
        self.past_chats[f"chat-{len(self.past_chats)}"] = {
            "models": [f"lamb_assistant.{number}" for number in assistants],
            "messages": messages,
            "created_at": datetime.fromisoformat(day).replace(tzinfo=UTC).isoformat(),
            "user_id": "2" if creator else "User_001",
        }

    def delete_assistant(self, number):
        record = self.assistants[number]
        record.update(name=f"{record['name']}_deleted_1", owner="deleted_assistant@owi.com")
        return 200, {"message": "deleted"}

    def model_list(self, published_only=False):
        alive = [a for a in self.assistants.values() if not a["owner"].startswith("deleted_")]
        return {"data": [{"id": f"lamb_assistant.{a['id']}"} for a in alive if a["published"] or not published_only]}

    def search(self, kb_id, query, top_k):
        words = set(re.findall(r"\w+", query.lower()))
        chunks = self.knowledge_bases[kb_id]["chunks"] if kb_id in self.knowledge_bases and not self.kb_down else []
        return sorted(chunks, key=lambda chunk: -len(words & set(re.findall(r"\w+", chunk.lower()))))[:top_k]

    def prompt(self, number, messages):
        record, question = self.assistants[number], messages[-1]["content"]
        context = ""
        if json.loads(record["metadata"])["rag_processor"] != "no_rag":
            ids = [kb_id for kb_id in record["RAG_collections"].split(",") if kb_id]
            chunks = [chunk for kb_id in ids for chunk in self.search(kb_id, question, record["RAG_Top_k"])]
            sources = "".join(f"{n}. [a.txt](http://kb/a.txt) (similarity: 0.500)\n" for n in range(1, len(chunks) + 1))
            context = "\n\n".join([*chunks, "## Available Sources", sources]) if chunks else ""
            context = context if ids else "No RAG collections specified in the assistant configuration"
        if template := record["prompt_template"]:
            question = template.replace("{user_input}", f"\n\n{question}\n\n").replace(
                "{context}", f"\n\n{context}\n\n"
            )
        system = [{"role": "system", "content": record["system_prompt"]}] if record["system_prompt"] else []
        return [*system, *messages[:-1], {"role": "user", "content": question}]

    def route(self, request):
        own = [record for record in reversed(self.assistants.values()) if record["owner"] == self.email]
        rubrics = [{"rubric_id": key, "title": rubric["title"]} for key, rubric in self.rubrics.items()]
        routes = {
            "GET user/current": lambda: (200, {"id": 2, "email": self.email, "name": "Teacher"}),
            "GET models": lambda: (200, self.model_list()),
            "GET assistant/get_assistants": lambda: (200, {"assistants": _page(own, request), "total_count": len(own)}),
            r"GET assistant/get_assistant/(\d+)": lambda number: _found(self.assistants.get(int(number))),
            "POST assistant/create_assistant": lambda: self._create_assistant(**request.body),
            r"DELETE assistant/delete_assistant/(\d+)": lambda number: self.delete_assistant(int(number)),
            r"GET assistant/\d+/tests/(\w+)": lambda kind: (200, _page(self.tests[kind], request, 50)),
            r"GET analytics/assistant/(\d+)/chats": lambda number: self._chat_list(int(number), request.query),
            r"GET analytics/assistant/\d+/chats/(.+)": lambda key: _found(self.past_chats.get(key)),
            "GET rubrics": lambda: (200, {"rubrics": _page(rubrics, request), "total": len(rubrics)}),
            "GET rubrics/(.+)/export/json": lambda key: _found(self.rubrics.get(key)),
            "GET /lamb/v1/completions/list": lambda: (200, _capabilities()),
            r"(\w+) knowledgebases(.*)": lambda method, rest: self._knowledge(method, rest, request),
        }
        for pattern, serve in routes.items():
            if found := re.fullmatch(pattern, f"{request.method} {request.path.removeprefix('/creator/')}"):
                return serve(*found.groups())
        return 404, "Not Found"

    def _chat_list(self, number, query):
        """As in LAMB, assistant 1 matches 12 too, and the offset is applied twice."""
        if self.assistants[number]["owner"] != self.email:
            return 403, {"detail": "You don't have access to this assistant's analytics"}
        start, end = (datetime.fromisoformat(query[name]) for name in ("start_date", "end_date"))
        found = [
            {"id": key, "user_id": chat["user_id"], "created_at": chat["created_at"]}
            for key, chat in self.past_chats.items()
            if f"lamb_assistant.{number}" in json.dumps(chat["models"])
            and query.get("search_content", "") in json.dumps(chat)
            and start <= datetime.fromisoformat(chat["created_at"]) <= end
        ]
        found.sort(key=lambda chat: chat["created_at"], reverse=True)
        size = min(100, int(query.get("per_page", 20)))
        offset = (int(query.get("page", 1)) - 1) * size
        return 200, {"chats": found[offset:][:size][offset:], "total": len(found)}

    def _create_assistant(self, name, **fields):
        taken = any(record["name"] == f"2_{name}" for record in self.assistants.values())
        number = self.add_assistant(f"{name}_2" if taken else name, **fields, published=False)
        return 201, {"assistant_id": number, "name": self.assistants[number]["name"]}

    def _knowledge(self, method, path, request):
        bases, body = self.knowledge_bases, request.body
        if self.kb_down:
            return KB_OFFLINE
        if path == "/user":
            return 200, {"knowledge_bases": [{"id": key, "name": base["name"]} for key, base in bases.items()]}
        if not path:
            if any(base["name"] == body["name"] for base in bases.values()):
                return 409, {"detail": "A knowledge base with this name exists"}
            kb_id = str(max(map(int, bases), default=0) + 1)
            bases[kb_id] = {"name": body["name"], "chunks": [], "jobs": []}
            return 200, {"kb_id": kb_id, "name": body["name"], "status": "success"}
        kb_id, _, action = path.removeprefix("/kb/").partition("/")
        if kb_id not in bases or bases[kb_id].get("private"):
            return NOT_FOUND
        if method == "DELETE":
            del bases[kb_id]
            return 200, {"status": "success"}
        return self._in_knowledge_base(kb_id, action, request)

    def _in_knowledge_base(self, kb_id, action, request):
        base, body = self.knowledge_bases[kb_id], request.body
        if action == "query":
            chunks = self.search(kb_id, body["query_text"], body["plugin_params"]["top_k"])
            about = base.get("metadata", {})
            results = [{"similarity": 0.5, "data": chunk, "metadata": about.get(chunk, {})} for chunk in chunks]
            return 200, {"results": results, "status": "success"}
        if not action:
            return 200, {"id": kb_id, "name": base["name"], "files": base.get("files", [])}
        if action == "plugin-ingest-file":
            chunks = [] if self.ingestion_error else [c.strip() for c in body["file"].split("\n\n") if c.strip()]
            base["chunks"] += chunks
            status = "failed" if self.ingestion_error else "completed"
            base["jobs"].insert(
                0, {"status": status, "document_count": len(chunks), "error_message": self.ingestion_error}
            )
            return 200, {"status": "processing"}
        return 200, {"items": _page(base["jobs"], request, 50), "total": len(base["jobs"])}


def _page(items, request, limit=10):
    return items[int(request.query.get("offset", 0)) :][: int(request.query.get("limit", limit))]


def _found(value):
    return NOT_FOUND if value is None else (200, value)


def _capabilities():
    models = {"bypass": ["debug-bypass"], "openai": ["gpt-4o-mini", "gpt-4o"], "ollama": ["llama3.1"]}
    return {"connectors": {name: {"name": name, "available_llms": llms} for name, llms in models.items()}}
