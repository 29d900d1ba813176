import pytest
from django.core.exceptions import ValidationError

from accounts.names import clean_name, same_name, suggest_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "علی\u200cرضا", "श्रीनिवास", "O'Neil <3", FAMILY * 24, SCOTLAND, "❤️"]
)
def test_any_script_and_emoji_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \t\n Bell\u00a0", "Ana Bell"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAna\0\u2069", "Ana"),
        ("x" + "\u0316" * 500, "x" + "\u0316" * 4),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", "\u200b", "\u3164", "\u200d \u2800", "\u0301", "x" * 25])
def test_a_name_that_is_invisible_or_too_long_is_refused(typed):
    with pytest.raises(ValidationError):
        clean_name(typed)


def test_names_that_look_alike_are_the_same():
    assert same_name("ＡＮＡ", "a\u200dna")
    assert not same_name("Ana", "Anna")


def test_a_suggestion_is_never_one_that_is_taken():
    taken = []
    for _ in range(100):
        taken.append(suggest_name(taken))
    assert len(set(taken)) == 100
