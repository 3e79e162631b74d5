"""What is removed from a chat, and what must stay."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_lamb_eval.course.redaction import redact


def cleaned(question, answer="Let us see."):
    return redact([(question, answer)])[0][0]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("My name is Tom O'Neill and I'm lost", "My name is [name] and I'm lost"),
        ("hi im sarah smith can you help", "hi im [name] can you help"),
        ("I'm Will. Will it be on the test? I will try", "I'm [name]. [name] it be on the test? I will try"),
        ("me llamo lucia y no entiendo", "me llamo [name] y no entiendo"),
        ("Soy María de la Cruz, de 2º B", "Soy [name], de 2º B"),
        ("Sóc l'Oriol Puig i Serra i tinc un dubte", "Sóc l'[name] i tinc un dubte"),
        ("em dic pau i no ho entenc", "em dic [name] i no ho entenc"),
        ("Kaixo Ane Etxeberria naiz. Anek ez du ulertzen", "Kaixo [name] naiz. [name] ez du ulertzen"),
        ("nire izena unai da", "nire izena [name] da"),
        ("Maite dut izena", "[name] dut izena"),
        ("What is a cell?\nThanks,\nPriya", "What is a cell?\nThanks,\n[name]"),
        ("write to a.b+c@school.example.org.", "write to [email]."),
        ("mi móvil es 612345678, calcula 2+2", "mi móvil es [phone], calcula 2+2"),
        ("escríbeme al 612 34 56 78 porfa", "escríbeme al [phone] porfa"),
        ("llama a mi madre, 677889900", "llama a mi madre, [phone]"),
        ("solve it and ring +44 7911 123456", "solve it and ring [phone]"),
        ("my phone number is (555) 123-4567", "my phone number is [phone]"),
        ("DNI 12.345.678-A y NIE X1234567L", "DNI [id] y NIE [id]"),
        ("tinc el 12345678Z", "tinc el [id]"),
        ("my student id is s2041177 and", "my student id is [id] and"),
        ("pago a ES91 2100 0418 4502 0005 1332 hoy", "pago a [id] hoy"),
    ],
)
def test_personal_data_goes(question, expected):
    assert cleaned(question)[0] == expected


@pytest.mark.parametrize(
    "question",
    [
        "Is 612345678 divisible by 3?",
        "Redondea 934 567 890 a los millones",
        "x = 5 +34612345678",
        "Simplify 12345678z + 2z",
        "me sale 720000000 julios",
        "Quant fa 625.000.000 entre 25?",
        "A phone costs 1200000 pesos",
        "The war of 1936-1939 and 3.14159265",
        "I'm stuck. I am SO confused, I'm Spanish",
        "soy nuevo y soy de letras",
        "Ikaslea naiz eta galduta naiz",
        "Who was Isaac Newton?",
        "Is 900 20 20 10 the helpline?",
    ],
)
def test_the_subject_stays(question):
    assert cleaned(question)[0] == question


def test_the_tutor_does_not_give_away_what_the_student_said():
    answer = cleaned("hola soy nerea, tel 612345678", "Vale, Nerea. No llamaré al 612 345 678.")
    assert answer == ("hola soy [name], tel [phone]", "Vale, [name]. No llamaré al [phone].")


@given(st.integers(0, 10**12), st.integers(6 * 10**8, 10**9), st.sampled_from(["+", " + ", " - ", " x ", "*", " / "]))
def test_a_sum_and_its_result_stay(first, second, sign):
    exchanges = [(f"{first}{sign}{second}?", f"Calculate it. Do you get {second}?"), (str(second), "Yes.")]
    assert redact(exchanges) == (exchanges, {})
