"""Daphne as an installed app, so that `runserver` serves sockets too."""

from django.apps import AppConfig


class LazyDaphne(AppConfig):
    """Daphne's own AppConfig imports Twisted, which is a third of every command's start."""

    name = "daphne"
