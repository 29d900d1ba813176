"""Where a visitor comes from, kept only as a hash that is useless without the secret key."""

from allauth.core.internal.ratelimit import get_ip
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts.models import User


def hashed(request: HttpRequest) -> str:
    """Of the address that the sign-in limits count by. Empty if there is none."""
    try:
        address = get_ip(request)
    except PermissionDenied:
        return ""
    return salted_hmac("accounts.addresses", address, algorithm="sha256").hexdigest()


def note(user: User, request: HttpRequest) -> None:
    address_hash = hashed(request)
    if address_hash and address_hash != user.address_hash:
        User.objects.filter(pk=user.pk, is_active=True).update(address_hash=address_hash)
