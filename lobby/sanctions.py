"""Holding people to their mutes and bans."""

from collections.abc import Collection

from django.db.models import F
from django.utils import timezone

from games.engine.refusal import Refusal, gettext_noop
from games.history.time_stamps import stamp
from lobby.models import Sanction


def ban_on(user_id: int | None) -> Refusal | None:
    return in_force([user_id]).get((user_id, "banned")) if user_id else None


def mute_on(user_id: int | None) -> Refusal | None:
    return in_force([user_id]).get((user_id, "muted")) if user_id else None


def in_force(user_ids: Collection[int]) -> dict[tuple[int, str], Refusal]:
    """Each one's longest ban and longest mute, by user and "banned" or "muted", in one query."""
    found = Sanction.objects.filter(user__in=user_ids).in_force()
    longest_last = found.order_by(F("until").asc(nulls_last=True))
    refusals = [(sanction.user_id, _refusal(sanction)) for sanction in longest_last]
    return {(user_id, refusal.code): refusal for user_id, refusal in refusals}


def stops_new_guests(address_hash: str) -> bool:
    stops = Sanction.objects.filter(address_hash=address_hash, address_until__gt=timezone.now())
    return bool(address_hash) and stops.in_force().exists()


_WORDS = {
    ("banned", True): gettext_noop("A moderator has banned you from this site: %(reason)s"),
    ("banned", False): gettext_noop("A moderator has banned you until %(until)s: %(reason)s"),
    ("muted", True): gettext_noop("A moderator has muted you: %(reason)s"),
    ("muted", False): gettext_noop("A moderator has muted you until %(until)s: %(reason)s"),
}


def _refusal(sanction: Sanction) -> Refusal:
    code = "banned" if sanction.kind == Sanction.Kind.BAN else "muted"
    until = stamp(sanction.until) if sanction.until else ""
    return Refusal(code, _WORDS[code, not until], reason=sanction.reason, until=until)
