from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        # Importing these connects their signal receivers.
        from lobby import limits, personal_data  # noqa: F401
        from lobby.actions import account_changes, former_selves, matches  # noqa: F401
        from lobby.actions.challenges import merging, telling  # noqa: F401
        from lobby.events import account_changes as entry_changes  # noqa: F401
        from lobby.live import sign_outs  # noqa: F401
        from lobby.moderation import bans, moderators  # noqa: F401
        from lobby.upkeep import match_messages  # noqa: F401
