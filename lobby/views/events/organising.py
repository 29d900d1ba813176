"""Setting a club night up, and the commands on its page. The actions say who may give them."""

from collections.abc import Callable, Mapping
from typing import Final
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts import guests
from accounts.access import member_required
from accounts.labels import Roster
from accounts.models import User
from games.engine.catalogue import families, levels_of
from games.engine.refusal import Refusal, gettext_noop
from games.live.refusal_words import translated
from lobby.events import actions
from lobby.models import Event, EventTable
from lobby.models.events import MOST_ENTRANTS
from lobby.views.events.finding import event_view
from lobby.views.events.forms import EventForm, ResultForm

LONGEST_NUMBER: Final = 9

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@member_required
@page_with_form
def new_event(request: HttpRequest) -> HttpResponse:
    user, asked_for = guests.visitor(request), request.GET.get("game", "")
    family = asked_for if asked_for in families() else families()[0]
    form = EventForm(family, request.POST if request.method == "POST" else None)
    error, status = "", 200
    if user and form.is_valid():
        try:
            return redirect(actions.create(user, form.settings(), form.cleaned_data["form_key"]))
        except Refusal as refusal:
            error, status = translated(refusal), 409
    elif form.is_bound:
        error, status = _("That is not one of the choices."), 400
    games = [levels_of(one)[0] for one in families()]
    context = {"form": form, "games": games, "most": MOST_ENTRANTS, "error": error}
    return render(request, "events/new.html", context, status=status)


@require_POST
@event_view
def command(request: HttpRequest, event: Event) -> HttpResponse:
    """The button that was pressed names the command. The page's script asks for JSON."""
    error, made = "", None
    try:
        made = _carry_out(event.id, guests.visitor(request), request.POST.dict())
    except Refusal as refusal:
        error = translated(refusal)
    if request.headers.get("Accept") == "application/json":
        answer = {"error": error, "next": made and made.get_absolute_url(), "form_key": uuid4()}
        return JsonResponse(answer, status=409 if error else 200)
    if error:
        messages.error(request, error)
    return redirect(made or event)


def _carry_out(event_id: int, user: User | None, fields: Mapping[str, str]) -> Event | None:
    """Returns the new event, if the command makes one."""
    if user is None:
        raise Refusal("signed_out", gettext_noop("This device has been signed out."))

    def number(name: str) -> int:
        text = fields.get(name, "")
        if not text.isdecimal() or len(text) > LONGEST_NUMBER:
            raise _not_a_choice()
        return int(text)

    by = (event_id, user.id)
    commands: dict[str, Callable[[], Event | None]] = {
        "draw": lambda: actions.draw_stage(*by, number("draw")),
        "swap": lambda: actions.swap(*by, number("entrant_a"), number("entrant_b"), number("swap")),
        "start": lambda: actions.start_stage(*by, number("start")),
        "admit": lambda: actions.admit(*by, number("admit")),
        "withdraw": lambda: actions.withdraw(*by, number("withdraw")),
        "pause": lambda: actions.set_paused(*by, paused=True),
        "resume": lambda: actions.set_paused(*by, paused=False),
        "call_time": lambda: actions.call_time(*by, number("call_time")),
        "announce": lambda: actions.announce(*by, fields["announce"], _form_key(fields)),
        "share_role": lambda: actions.share_role(*by, fields["share_role"]),
        "finish": lambda: actions.finish(*by),
        "run_again": lambda: actions.run_again(event_id, user, _form_key(fields)),
        "leave": lambda: actions.leave(*by),
    }
    for name, carry_out in commands.items():
        if name in fields:
            return carry_out()
    raise _not_a_choice()


def _form_key(fields: Mapping[str, str]) -> UUID:
    try:
        return UUID(fields.get("form_key", ""))
    except ValueError:
        raise _not_a_choice() from None


def _not_a_choice() -> Refusal:
    return Refusal("bad_setting", gettext_noop("That is not one of the choices."))


@page_with_form
@event_view
def result(request: HttpRequest, event: Event, table_id: int) -> HttpResponse:
    user_id = request.user.pk or 0
    started = EventTable.objects.filter(stage__event=event, stage__started_at__isnull=False)
    table = started.filter(pk=table_id).first()
    if table is None or not event.organisers.filter(pk=user_id).exists():
        messages.error(request, _("Only an organiser enters a result, once its table has started."))
        return redirect(event)
    chairs = list(table.chairs.select_related("entrant__user"))
    form = ResultForm(chairs, request.POST if request.method == "POST" else None)
    error, status = "", 200
    if form.is_valid():
        try:
            reason = form.cleaned_data["reason"]
            actions.enter_result(event.id, user_id, table.id, form.points(), reason)
            return redirect(event)
        except Refusal as refusal:
            error, status = translated(refusal), 409
    elif form.is_bound:
        error, status = _("Give each player's points as a whole number, and a reason."), 400
    roster = Roster(event.entrants.select_related("user"))
    context = {"event": event, "table": table, "form": form, "roster": roster, "error": error}
    return render(request, "events/result.html", context, status=status)
