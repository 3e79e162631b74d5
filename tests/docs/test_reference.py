from tools.reference import COMMAND, PAGE, reference


def test_the_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), f"docs/reference.md is out of date: run `{COMMAND}`"
