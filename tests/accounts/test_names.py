import unicodedata

import pytest
from django.core.exceptions import ValidationError

from accounts.names import MOST_TYPED, clean_name, same_name, suggest_name, tidy, username_for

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


@pytest.mark.parametrize(
    "flood",
    [
        "a" + "\u0301\u0316" * 30_000,
        "a" + "\u0301\u200b\u0316" * 20_000,
        "a" + "\u0f73" * 60_000,
        "a" + "\uff9e\u0316" * 30_000,
        "🇦" * 60_000,
        " " * 60_000 + "a",
    ],
    ids=["accents", "parted", "decomposing", "half-width", "flags", "spaces"],
)
def test_a_flood_is_too_long_and_is_never_normalised_whole(flood, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    with pytest.raises(ValidationError) as refused:
        clean_name(flood)
    assert refused.value.code == "name_too_long"
    assert len(tidy(flood)) <= MOST_TYPED
    assert len(username_for(flood)) <= MOST_TYPED
    assert not same_name(flood, "Ben")
    assert max(lengths) <= MOST_TYPED


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ＡＮＡ", "a\u200dna"),
        ("Sam", "S\u0430m"),
        ("Sam", "\u0405\u0410\u041c"),
        ("Sam", "Sa\u043c"),
        ("Sam", "Sarn"),
        ("Sam", "S a\u3164m\ufe0f"),
        ("Sam", "𝐒𝐚𝐦"),
        ("Ben", "\u0392\u0395\u039d"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("Bob", "B0b"),
        ("Zoë", "Zo\u0451"),
        ("O'Neil", "O’Neil"),
        ("Нина", "нина"),
        ("Straße", "STRASSE"),
    ],
)
def test_names_that_look_alike_are_the_same(one, other):
    assert same_name(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ana", "Anna"),
        ("Zoe", "Zoë"),
        ("Ali", "All"),
        ("李雷", "李明"),
        ("🦊", "🐼"),
        ("علی", "عمر"),
    ],
)
def test_names_that_look_different_are_not(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize(
    "name",
    [
        "Moderator",
        "MODERATORS",
        "\u041c\u043ed\u0435r\u0430t\u03bfr",
        "M0derat0r:",
        "rnoderator",
        "Mod\u200derator",
        "M.o.d é r a t o r",
        "🛡️ Moderator Sam",
        "ᴍᴏᴅᴇʀᴀᴛᴏʀ",
    ],
)
def test_nobody_takes_a_moderators_name(name):
    with pytest.raises(ValidationError) as refused:
        clean_name(name)
    assert refused.value.code == "name_reserved"


def test_a_suggestion_is_never_one_that_is_taken():
    taken = []
    for _ in range(100):
        taken.append(suggest_name(taken))
    assert len(set(taken)) == 100
