"""A toy tutor. It looks up a note, and asks the student to try it."""

NOTES = {
    "add": "To add fractions, first find a common denominator.",
    "simplify": "To simplify a fraction, divide both of its parts by a common factor.",
}


def answer(question, history):
    said = " ".join([*(message["content"] for message in history), question]).lower()
    found = [note for topic, note in NOTES.items() if topic in said]
    text = f"{found[0]} What do you get when you try?" if found else "My notes do not cover that."
    return {"answer": text, "context": found}
