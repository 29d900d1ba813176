from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.adapter import reset_path
from accounts.members import find_member


class Command(BaseCommand):
    help = "Print a one-use link at which a member chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", nargs="+", help="Their sign-in name or e-mail address.")
        parser.add_argument(
            "--site",
            default=settings.PUBLIC_URL or settings.LAN_URL or "http://127.0.0.1:8000",
            help="The address at which they reach the site (default: %(default)s).",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        name = " ".join(options["name"])
        member = find_member(name)
        if member is None:
            raise CommandError(f"No member signs in as {name!r}.")
        key = f"{user_pk_to_url_str(member)}-{default_token_generator.make_token(member)}"
        self.stdout.write(f"Give this link to {member.name} alone. It works once, for a day.")
        self.stdout.write(options["site"].rstrip("/") + reset_path(key))
