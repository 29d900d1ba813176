"""An action as the admin offers it: behind a right and a confirmation, and always logged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.refusal import Refusal
from games.live.refusal_words import translated
from lobby.admin.forms import ReasonForm
from lobby.moderation.naming import name_of, rooms_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Tool:
    name: str
    label: "StrOrPromise"
    consequence: "StrOrPromise"
    right: str
    act: Callable[[User, Any, dict[str, Any]], object]
    """Takes the moderator, the row and the form's answers."""
    form: type[forms.Form] = ReasonForm
    suits: Callable[[Any], object] = bool
    """Whether a row's page offers it. The action itself decides, under its lock."""
    logged_on: Callable[[Any], Model] = lambda row: row
    impartial: Callable[[User, Any], None] = lambda _moderator, _row: None
    """Refuses a moderator who has a stake in the row."""

    def is_open_to(self, request: HttpRequest) -> bool:
        return request.user.has_perm(self.right)

    def objection(self, request: HttpRequest, row: Model) -> str:
        """Why this moderator must leave this row to another, if they must."""
        assert isinstance(request.user, User)
        # The lines and places of one room share an answer, and a page may list hundreds.
        known: dict[object, str] = vars(request).setdefault("objections", {})
        key = (self.impartial, getattr(row, "room_id", row))
        if key not in known:
            try:
                self.impartial(request.user, row)
                known[key] = ""
            except Refusal as refusal:
                known[key] = translated(refusal)
        return known[key]

    def use(self, request: HttpRequest, rows: Sequence[Model], form: forms.Form) -> None:
        """One row at a time, so that a refusal stops no other."""
        moderator = request.user
        assert isinstance(moderator, User)
        for row in rows:
            words = {"action": self.label, "row": name_of(row)}
            subject = self.logged_on(row)
            rooms = [_("Room: %(code)s") % {"code": room} for room in rooms_of(row)]
            try:
                self.impartial(moderator, row)
                self.act(moderator, row, form.cleaned_data)
            except Refusal as refusal:
                why = {**words, "why": translated(refusal)}
                messages.error(request, _("Not done for %(row)s: %(why)s") % why)
                continue
            entry = " · ".join([f"{self.label}: {words['row']}", *rooms, *_answers(form)])
            _log(moderator, subject, entry)
            messages.success(request, _("Done: %(action)s (%(row)s).") % words)


def _log(moderator: User, subject: Model, entry: str) -> None:
    LogEntry.objects.create(
        user=moderator,
        content_type=ContentType.objects.get_for_model(subject),
        object_id=str(subject.pk),
        object_repr=name_of(subject)[:200],
        action_flag=CHANGE,
        change_message=entry,
    )


def _answers(form: forms.Form) -> list[str]:
    lines = []
    for field in form:
        answer = form.cleaned_data[field.name]
        if isinstance(field.field, forms.BooleanField):
            answer = _("Yes") if answer else _("No")
        elif isinstance(field.field, forms.ChoiceField):
            answer = dict(field.field.widget.choices)[field.data or ""]
        lines.append(f"{field.label}: {answer}")
    return lines
