import pytest

from lobby.codes import ALPHABET, new_code, read_code


@pytest.mark.parametrize(
    "typed",
    [
        "ACDE3479",
        "acde-3479",
        "  Acde 3479\n",
        "a c d e 3 4 7 9",
        "ACDE\u20133479",
        "ACDE\u00a03479.",
        "ＡＣＤＥ－３４７９",
        "\u200eACDE-3479\u200b",
        "https://games.example/r/ACDE3479/",
        "192.168.1.20:8000/r/acde3479",
        "Come and play! https://games.example/r/ACDE3479/?from=chat See you there",
    ],
)
def test_a_code_is_read_however_it_is_typed_or_pasted(typed):
    assert read_code(typed) == "ACDE3479"


@pytest.mark.parametrize("typed", ["", "ACDE", "ACDE34790", "OOOO1111", "https://x.example/", "\0"])
def test_other_text_is_no_code(typed):
    assert read_code(typed) is None


def test_codes_are_hard_to_guess_and_have_no_look_alikes():
    assert not set(ALPHABET) & set("0OQ1IL2Z5S6G8BUV")
    assert len(ALPHABET) ** len(new_code()) > 2**34
    assert len({new_code() for _ in range(200)}) == 200
