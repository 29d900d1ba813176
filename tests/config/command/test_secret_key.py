"""Machines that do not share a key would sign each other's visitors out."""

from django.core.cache import cache

from config.command import services


def test_a_process_with_another_key_warns_once(settings, caplog):
    cache.delete(services.KEY_MARK)
    for key, warnings in (("first", 0), ("first", 0), ("second", 1), ("second", 1)):
        settings.SECRET_KEY = key
        services.check_secret_key()
        assert caplog.text.count("the same SECRET_KEY") == warnings
