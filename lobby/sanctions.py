"""Holding people to their mutes and bans."""

from django.db.models import F
from django.utils import timezone

from games.engine.refusal import Refusal, gettext_noop
from games.history.time_stamps import stamp
from lobby.models import Sanction


def ban_on(user_id: int | None) -> Refusal | None:
    return _refusal(user_id, Sanction.Kind.BAN, "banned")


def mute_on(user_id: int | None) -> Refusal | None:
    return _refusal(user_id, Sanction.Kind.MUTE, "muted")


def stops_new_guests(address_hash: str) -> bool:
    stops = Sanction.objects.filter(address_hash=address_hash, address_until__gt=timezone.now())
    return bool(address_hash) and stops.in_force().exists()


_WORDS = {
    ("banned", True): gettext_noop("A moderator has banned you from this site: %(reason)s"),
    ("banned", False): gettext_noop("A moderator has banned you until %(until)s: %(reason)s"),
    ("muted", True): gettext_noop("A moderator has muted you: %(reason)s"),
    ("muted", False): gettext_noop("A moderator has muted you until %(until)s: %(reason)s"),
}


def _refusal(user_id: int | None, kind: str, code: str) -> Refusal | None:
    if user_id is None:
        return None
    in_force = Sanction.objects.filter(user=user_id, kind=kind).in_force()
    longest = in_force.order_by(F("until").desc(nulls_first=True)).first()
    if longest is None:
        return None
    until = stamp(longest.until) if longest.until else ""
    return Refusal(code, _WORDS[code, not until], reason=longest.reason, until=until)
