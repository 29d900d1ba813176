"""How anything says no: a stable code for programs and a reason for people."""


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`. Whoever shows it translates it."""
    return message


class Refusal(Exception):
    def __init__(self, code: str, message: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.params = params

    @property
    def reason(self) -> str:
        """The reason in English."""
        return self.message % self.params

    def __str__(self) -> str:
        return f"{self.code}: {self.reason}"
