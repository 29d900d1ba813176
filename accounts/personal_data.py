"""Everything that the site holds about a member."""

from typing import Any, cast

from accounts import languages
from accounts.models import User
from accounts.signals import data_requested


def personal_data(member: User) -> dict[str, Any]:
    data = {
        "account": {
            "sign_in_name": member.username,
            "name": member.typed_name,
            "email": member.email,
            "joined_at": member.date_joined,
            "last_signed_in_at": member.last_login,
            "hashed_address": member.address_hash,
            "language": member.preferences.get(languages.CHOSEN, languages.AS_BROWSER),
            "browser_language": member.preferences.get(languages.LAST_SEEN),
            "names_as_a_guest": [guest.typed_name for guest in member.former_guests.order_by("id")],
        },
        "preferences": member.all_preferences,
    }
    for _, part in data_requested.send(User, user=member):
        data |= cast("dict[str, Any]", part)
    return data
