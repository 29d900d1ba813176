"""Pages for members. Django's `login_required` would let guests in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from accounts import guests

View = Callable[..., HttpResponse]


def is_member(request: HttpRequest) -> bool:
    user = guests.visitor(request)
    return user is not None and not user.is_guest


def member_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not is_member(request):
            return redirect_to_login(request.get_full_path())
        return view(request, *args, **kwargs)

    return never_cache(guarded)
