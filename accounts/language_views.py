"""The language switch: a page of its own, and where the preferences sheet posts a choice."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts import guests, languages, preferences
from accounts.access import is_local_path


@require_http_methods(["GET", "HEAD", "POST"])
def switch(request: HttpRequest) -> HttpResponse:
    back_to = request.POST.get("next") or request.GET.get("next", "")
    back_to = back_to if is_local_path(back_to) else "/"
    choice = request.POST.get("language", "")
    browsers = languages.of_browser(request.headers.get("Accept-Language", ""))
    if choice != languages.AS_BROWSER and not languages.is_spoken(choice):
        status = 400 if request.method == "POST" else 200
        return render(request, "accounts/language.html", {"back_to": back_to}, status=status)
    if user := guests.visitor(request):
        preferences.choose(user, {languages.CHOSEN: choice, languages.LAST_SEEN: browsers})
    response = redirect(back_to)
    languages.keep_in_cookie(response, choice)
    return response
