"""Sending, answering and refusing challenges. A stranger to any of these gets the same 404."""

from typing import Final
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import visitor
from accounts.labels import Roster
from accounts.models import User
from games.engine.refusal import Refusal
from games.history import meetings
from games.live.refusal_words import translated
from lobby.actions.challenges import answering, blocking, sending
from lobby.models import Challenge, ChallengeBlock
from lobby.templatetags.challenges import challenges_card
from lobby.views.challenge_form import ChallengeForm, games_for_two

ANSWERS: Final = {
    "accept": answering.accept,
    "decline": answering.decline,
    "withdraw": answering.withdraw,
}

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@require_safe
def choose_opponent(request: HttpRequest, match_id: UUID) -> HttpResponse:
    seats = meetings.opponents_in(match_id, request.user.pk or 0)
    if not seats:
        return _not_found(request)
    if len(seats) == 1:
        return redirect("new_challenge", match_id, seats[0].number)
    return render(request, "challenges/choose.html", {"seats": seats, "roster": Roster(seats)})


@never_cache
@page_with_form
def new_challenge(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    user = visitor(request)
    seats = meetings.opponents_in(match_id, request.user.pk or 0)
    seat = next((one for one in seats if one.number == number), None)
    if user is None or seat is None or seat.user is None:
        return _not_found(request)
    is_post, status = request.method == "POST", 200
    # The link to another game keeps the pace.
    chosen = request.POST if is_post else {"turn_seconds": request.GET.get("turn_seconds")}
    form = ChallengeForm(user.id, seat, request.GET.get("game", ""), chosen)
    error = ""
    try:
        if is_post and request.POST.get("act") == "refuse":
            blocking.block(user.id, seat.user.id)
            return redirect("challenge_refusals")
        if is_post and form.is_valid():
            key = form.cleaned_data["form_key"]
            return redirect(sending.send(user.id, seat.user.id, form.terms(), key))
        if is_post:
            error, status = _("That is not one of the choices."), 400
    except Refusal as refusal:
        error, status = translated(refusal), 409
    if not is_post and (ours := Challenge.objects.between(user.id, seat.user.id).open().first()):
        return redirect(ours)
    barred = sending.why_not(user, seat.user)
    context = {
        "other": seat,
        "form": form,
        "games": games_for_two(),
        "error": translated(barred) if barred else error,
        "may_send": barred is None,
        "is_refused": ChallengeBlock.objects.filter(user=user, sender=seat.user).exists(),
    }
    return render(request, "challenges/new.html", context, status=status)


@never_cache
@page_with_form
def challenge(request: HttpRequest, challenge_id: UUID) -> HttpResponse:
    user = visitor(request)
    theirs = Challenge.objects.involving(request.user.pk or 0)
    shown = theirs.filter(pk=challenge_id).select_related("sender", "recipient").first()
    if user is None or shown is None:
        return _not_found(request)
    if request.method != "POST":
        return _show(request, user, shown)
    try:
        return _act(request, user, shown)
    except Refusal as refusal:
        return _show(request, user, shown, translated(refusal), status=409)


def _act(request: HttpRequest, user: User, shown: Challenge) -> HttpResponse:
    act = request.POST.get("act", "")
    if act == "refuse":
        blocking.block(user.id, shown.other_than(user.id).id)
        return redirect("challenge_refusals")
    if act == "dismiss":
        answering.note_seen(shown, user.id)
        return redirect("home")
    if act not in ANSWERS:
        return _show(request, user, shown, _("That is not one of the choices."), status=400)
    answered = ANSWERS[act](shown.id, user.id)
    if act == "withdraw" and answered.answer == Challenge.Answer.ACCEPTED:
        messages.info(request, _("Your challenge had just been accepted."))
        return redirect("home")
    return redirect(answered.room or answered)


def _show(
    request: HttpRequest, user: User, shown: Challenge, error: str = "", status: int = 200
) -> HttpResponse:
    state = shown.read_state()
    answering.note_seen(shown, user.id)
    if shown.room and not error and shown.room.players.filter(user=user).exists():
        return redirect(shown.room)
    other = shown.other_than(user.id)
    context = {
        "challenge": shown,
        "state": state,
        "is_sender": shown.sender_id == user.id,
        "other": meetings.as_known_to(user.id, other),
        "last_met": meetings.last_seat_of(other.id, user.id),
        "is_refused": ChallengeBlock.objects.filter(user=user, sender=other).exists(),
        "error": error,
    }
    return render(request, "challenges/challenge.html", context, status=status)


@never_cache
@require_safe
def challenge_status(request: HttpRequest, challenge_id: UUID) -> HttpResponse:
    found = Challenge.objects.involving(request.user.pk or 0).filter(pk=challenge_id).first()
    return JsonResponse({"state": found.read_state() if found else "gone"})


@never_cache
@require_safe
def card(request: HttpRequest) -> HttpResponse:
    return render(request, "challenges/rows.html", challenges_card({"request": request}))


@never_cache
@page_with_form
def refusals(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    blocks = list(ChallengeBlock.objects.filter(user=request.user.pk or 0).select_related("sender"))
    if user and request.method == "POST":
        try:
            if "everyone" in request.POST:
                blocking.block(user.id, None)
        except Refusal as refusal:
            messages.error(request, translated(refusal))
        for block in blocks:
            if str(block.id) == request.POST.get("allow"):
                blocking.unblock(user.id, block.id)
        return redirect("challenge_refusals")
    people = [(one, meetings.as_known_to(one.user_id, one.sender)) for one in blocks if one.sender]
    context = {
        "everyone": next((block for block in blocks if block.sender is None), None),
        "people": people,
        "roster": Roster(who for _block, who in people),
    }
    return render(request, "challenges/refusals.html", context)


def _not_found(request: HttpRequest) -> HttpResponse:
    return render(request, "challenges/unknown.html", status=404)
