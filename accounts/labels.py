"""Telling apart people who are listed together: the second Sam is "Sam (2)"."""

from collections.abc import Iterable
from typing import Protocol

from accounts.lookalikes import looks
from accounts.models import User


class Place(Protocol):
    """A seat, or a place in a room. Without a user it is a computer rival's."""

    @property
    def user(self) -> User | None: ...

    @property
    def name(self) -> str: ...


Someone = User | Place


class Roster:
    """A label for everyone in `groups`, no two of which look the same.

    A group's labels do not depend on later groups, so a room and its match agree. Within one,
    members come before guests, older accounts before newer, and rivals last.
    """

    def __init__(self, *groups: Iterable[Someone]) -> None:
        self._labels: dict[int | str, str] = {}
        # A table calls the viewer's own seat "You". All languages share these labels.
        self._taken = set(looks("You"))
        self._numbers: dict[frozenset[str], int] = {}
        for group in groups:
            for someone in sorted(group, key=_seniority):
                if _key(someone) not in self._labels:
                    self._labels[_key(someone)] = self._free_label(someone.name)

    def label(self, someone: Someone) -> str:
        return self._labels.get(_key(someone)) or someone.name

    def _free_label(self, name: str) -> str:
        label, number = name, self._numbers.get(looks(name), 1)
        while looks(label) & self._taken:
            number += 1
            label = f"{name} ({number})"
        self._numbers[looks(name)] = number
        self._taken |= looks(label)
        return label


def _user(someone: Someone) -> User | None:
    return someone if isinstance(someone, User) else someone.user


def _key(someone: Someone) -> int | str:
    user = _user(someone)
    return user.pk if user else someone.name


def _seniority(someone: Someone) -> tuple[bool, bool, int]:
    user = _user(someone)
    return (False, user.is_guest, user.pk) if user else (True, True, 0)
