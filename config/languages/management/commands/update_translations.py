from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import to_locale

from config import assets
from config.languages.extraction import extract


class Command(BaseCommand):
    help = "Add new English strings to every language's .po files, and drop those that have gone."

    def handle(self, *_: Any, **__: Any) -> None:
        root = assets.folder("locale").parent
        if root == assets.PACKAGE:
            raise CommandError("Translations are updated in a clone, not in an installed copy.")
        codes = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        extract(root, [to_locale(code) for code in codes])
