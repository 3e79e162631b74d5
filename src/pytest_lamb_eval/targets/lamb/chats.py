"""The chats that students had with an assistant, from LAMB's analytics."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from string import digits
from typing import Any
from urllib.parse import quote

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.targets.lamb.assistants import Assistant
from pytest_lamb_eval.targets.lamb.faults import check_reply
from pytest_lamb_eval.targets.lamb.session import Session

_PAGE = 100
_FIRST, _LAST = datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)
Record = dict[str, Any]


class StoredChats:
    """LAMB's list for assistant 1 also holds the chats of 12, and no chat says whose it is.

    Its search reads a chat's stored JSON, where each assistant's id stands in quotes, and so tells them apart.
    """

    def __init__(self, session: Session, assistant: Assistant, since: datetime | None) -> None:
        self.left_out: Counter[str] = Counter()
        self._session, self._assistant, self._since = session, assistant, since or _FIRST
        self._route = f"/creator/analytics/assistant/{assistant.number}/chats"

    async def students_ids(self) -> list[str]:
        listed, unlisted = await self._list("", self._since, _LAST)
        students = {key for key, chat in listed.items() if str(chat["user_id"]).startswith("User_")}
        ours = students & await self._naming(f'"{self._assistant.id}"')
        alone = set(ours)
        for start in _other_ids(self._assistant.number):
            alone -= await self._naming(start)
        self.left_out += {
            "by a creator": len(listed) - len(students),
            "with another assistant": len(students - ours),
            "where LAMB does not tell which assistant answered": len(ours - alone),
            f"that LAMB cannot list, as over {_PAGE} began in one second": unlisted,
        }
        return sorted(alone)

    async def messages(self, chat_id: str) -> list[Record]:
        reply = await self._session.send("GET", f"{self._route}/{quote(chat_id, safe='')}")
        return [] if reply.status == 404 else list(check_reply(reply).data["messages"])  # deleted since the listing

    async def _naming(self, text: str) -> set[str]:
        return set((await self._list(text, self._since, _LAST))[0])

    async def _list(self, search: str, start: datetime, end: datetime) -> tuple[dict[str, Record], int]:
        """The chats begun from `start` until before `end`, by id, and how many more there are.

        LAMB loses chats on every page but the first, so the period is halved until each part fits one page.
        """
        period = {"start_date": start.isoformat(), "end_date": (end - timedelta(microseconds=1)).isoformat()}
        query = {"per_page": _PAGE, "search_content": search, **period}
        reply = await self._session.send("GET", self._route, params=query)
        if reply.status == 403:
            raise SetupError(f"LAMB shows the chats of {self._assistant.label} only to its owner")
        page = check_reply(reply).data
        chats = {chat["id"]: chat for chat in page["chats"]}
        if page["total"] <= len(chats) or end - start <= _SECOND:
            return chats, page["total"] - len(chats)
        middle = start + max(1, (end - start) // _SECOND // 2) * _SECOND
        earlier, later = await self._list(search, start, middle), await self._list(search, middle, end)
        return earlier[0] | later[0], earlier[1] + later[1]


def _other_ids(number: int) -> list[str]:
    """How the quoted id of every other assistant starts. The search has no "not"."""
    own = f'{number}"'
    starts = (own[:place] + sign for place in range(len(own)) for sign in f'{digits}"' if sign != own[place])
    return [f'"lamb_assistant.{start}' for start in starts if start[0] not in '0"']
