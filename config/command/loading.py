"""Sets Django up for a process of our own."""

import gc

import django


def load_django() -> None:
    """What is loaded here lives as long as the process, so the collector need never look at it."""
    gc.disable()
    try:
        django.setup()
    finally:
        gc.freeze()
        gc.enable()
