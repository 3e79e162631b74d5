from datetime import date, time

import pytest
from openpyxl import Workbook


def sheet_of(*rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(sheet):
    sheet.parent.save("a.xlsx")
    return "a.xlsx"


@pytest.mark.parametrize(
    ("value", "shape", "shown"),
    [
        (4, "General", "4"),
        (0.1 + 0.2, "General", "0.3"),
        (3.1, "0.00", "3.10"),
        (7, "000", "007"),
        (0.25, "0%", "25%"),
        (-12.5, '#,##0.00\\ "€"', "-12.50 €"),
        (1.75, "# ?/?", "1 3/4"),
        (date(2024, 1, 5), "dd/mm/yyyy", "2024-01-05"),
        (time(12, 30), "h:mm", "12:30"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(folder, value, shape, shown):
    sheet = sheet_of(["question", "reference"], ["q", value])
    sheet["B2"].number_format = shape
    assert folder.cases(saved(sheet))[0].expected_output == shown


@pytest.mark.parametrize(
    ("value", "shape", "cause"),
    [
        (date(2024, 2, 1), "d-mmm", "the spreadsheet made a date of this"),
        ("=1+1", "General", "a formula with no saved result"),
        ("#NAME?", "General", "holds the spreadsheet error #NAME?"),
    ],
)
def test_a_cell_whose_text_is_lost_is_refused(folder, value, shape, cause):
    sheet = sheet_of(["Unit 1"], [], ["question", "reference"], ["q", value])
    sheet["B4"].number_format = shape
    assert f"a.xlsx:4: reference: {cause}" in folder.error(saved(sheet))


def test_a_merged_cell_holds_for_all_its_rows(folder):
    sheet = sheet_of(["question", "language"], ["a", "es"], ["b"], ["c"])
    sheet.merge_cells("B2:B3")
    assert [case.metadata.language for case in folder.cases(saved(sheet))] == ["es", "es", "en"]


def test_every_visible_sheet_with_a_header_is_read(folder):
    notes = sheet_of(["How to fill this in"])
    for title in ("One", "Old", "Two"):
        sheet = notes.parent.create_sheet(title)
        sheet.append(["question", "severity"])
        sheet.append([title])
    notes.parent["Old"].sheet_state = "hidden"
    assert [case.input for case in folder.cases(saved(notes))] == ["One", "Two"]
    notes.parent["Two"]["B2"] = "huge"
    assert "a.xlsx[Two]:2: severity: unknown value 'huge'" in folder.error(saved(notes))


def test_a_damaged_workbook_is_named(folder):
    assert "a.xlsx: not a workbook that can be read" in folder.error("a.xlsx", "question\nq")
