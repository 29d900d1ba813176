from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        # Importing these connects their signal receivers.
        from lobby import merging, personal_data, sign_outs  # noqa: F401
        from lobby.moderation import bans, moderators  # noqa: F401
