from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        # Importing these connects their signal receivers.
        from accounts.notifications import outbox_owners, push_subscriptions  # noqa: F401
