from django.apps import AppConfig

from config.languages import po_files


class LanguagesConfig(AppConfig):
    name = "config.languages"

    def ready(self) -> None:
        po_files.teach_django()
