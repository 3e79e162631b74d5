"""The toy tutor as a LangChain runnable. A real one would be `prompt | model | StrOutputParser()`."""

import tutor
from langchain_core.runnables import RunnableLambda


def respond(request):
    return tutor.answer(request["input"], [{"content": message.content} for message in request["history"]])


chain = RunnableLambda(respond)
