"""A tutor that `TUTOR` makes wrong or puts out of order, and that notes what it is asked."""

import os
from pathlib import Path


def answer(question, history):
    with Path("asked.txt").open("a", encoding="utf-8") as asked:
        print(question, file=asked)
    if os.environ.get("TUTOR") == "down" and "2 + 2" in question:
        raise RuntimeError("the model is down")
    return "No idea." if os.environ.get("TUTOR") == "wrong" and "3 + 3" in question else "It is even."
