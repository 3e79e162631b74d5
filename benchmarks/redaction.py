"""How much personal data the import of chats removes, with no help from the tutor's answer."""

import re
from collections import Counter
from pathlib import Path

from pytest_lamb_eval.course.redaction import redact

MARK = re.compile(r"\{(\w+):(.+?)\}")


def main():
    right, total = Counter(), Counter()
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()[1:]:
        language, marked = line.split(" ", 1)
        text = MARK.sub(r"\2", marked)
        cleaned = redact([(text, "")])[0][0][0]
        marks = MARK.findall(marked)
        outcomes = [(kind, not any(word in cleaned for word in data.split())) for kind, data in marks]
        for kind, is_right in outcomes or [("unchanged", cleaned == text)]:
            total.update([kind, f"{kind} {language}"])
            right.update([kind, f"{kind} {language}"] * is_right)
            if not is_right:
                print(f"wrong: {cleaned}")
    for kind in sorted(total):
        print(f"{kind}: {right[kind]} of {total[kind]}")


if __name__ == "__main__":
    main()
