"""How anything says no: a stable code for programs and a reason for people."""

from typing import NamedTuple


class Counted(NamedTuple):
    """A reason with a `count` in it, which picks the form."""

    one: str
    many: str


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`. Whoever shows it translates it."""
    return message


def ngettext(one: str, many: str) -> Counted:
    """The same for a message with a count. `makemessages` finds a pair only by this name."""
    return Counted(one, many)


class Refusal(Exception):
    def __init__(self, code: str, message: str | Counted, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.singular, self.message = message if isinstance(message, Counted) else ("", message)
        self.params = params

    @property
    def reason(self) -> str:
        """The reason in English."""
        is_one = self.singular and self.params["count"] == 1
        return (self.singular if is_one else self.message) % self.params

    def __str__(self) -> str:
        return f"{self.code}: {self.reason}"
