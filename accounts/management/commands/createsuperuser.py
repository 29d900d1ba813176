"""Django's command, with the site's rules for names in place of its own."""

from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError

from accounts.forms import free_member_name


class Command(createsuperuser.Command):
    def get_input_data(self, field: Any, message: str, default: str | None = None) -> Any:
        if field.name == "username":
            return input(message) or default
        return super().get_input_data(field, message, default)

    def _validate_username(self, username: str | None, *_: object) -> str | None:
        try:
            free_member_name(username or "")
        except ValidationError as error:
            return " ".join(error.messages)
        return None
