"""A LangChain application that needs no model: it answers from the context that it is given."""

from langchain_core.runnables import RunnableLambda


def answer(request):
    context = request.get("context") or "I have no notes on that."
    return context if isinstance(context, str) else " ".join(context)


chain = RunnableLambda(answer)
