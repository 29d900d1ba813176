"""Pages for members (Django's `login_required` would let guests in), and the way back."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final
from urllib.parse import urlsplit

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from accounts import guests

View = Callable[..., HttpResponseBase]

LONGEST_ADDRESS: Final = 2000


def is_plain_address(text: str) -> bool:
    """Whether a redirect can take it. `redirect` would read a bare word as the name of a route."""
    try:
        urlsplit(text)
    except ValueError:
        return False
    return (
        text.startswith(("/", "http://", "https://"))
        and text.isprintable()
        and len(iri_to_uri(text)) <= LONGEST_ADDRESS
    )


def is_local_path(text: str) -> bool:
    return is_plain_address(text) and url_has_allowed_host_and_scheme(text, allowed_hosts=None)


def is_member(request: HttpRequest) -> bool:
    user = guests.visitor(request)
    return user is not None and not user.is_guest


def member_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not is_member(request):
            return redirect_to_login(request.get_full_path())
        return view(request, *args, **kwargs)

    return never_cache(guarded)
