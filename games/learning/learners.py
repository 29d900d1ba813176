"""Whose progress it is."""

from django.conf import settings
from django.http import HttpRequest

from accounts import guests
from accounts.models import User
from accounts.signals import guest_wanted


def learner(request: HttpRequest) -> User | None:
    """For a POST with progress to keep. Whoever may not become a guest still gets to practise."""
    if user := guests.visitor(request):
        return user
    if not settings.GUEST_PLAY:
        return None
    is_welcome = all(answer for _, answer in guest_wanted.send(User, request=request))
    return guests.visitor_or_new_guest(request) if is_welcome else None
