"""Which addresses may be posted to. An endpoint is a URL that a stranger supplies."""

import re
from typing import Final

from django.conf import settings

KNOWN_SERVICES: Final = (
    "fcm.googleapis.com",  # Chrome, and most of its relatives
    "jmt17.google.com",  # Chromium
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",  # Edge on Windows
)
LONGEST: Final = 2000

# Not a URL parser, since two of those can disagree about the host. This admits only what all read
# alike: a plain lower-case name, a port, and then a slash.
_PLAIN = re.compile(
    r"https://((?:[a-z0-9][a-z0-9-]{0,62}\.)*[a-z0-9][a-z0-9-]{0,62}(?::[1-9][0-9]{0,4})?)"
    r"/[A-Za-z0-9._~!$&'()*+,;=:@%/?-]*"
)


def service_of(endpoint: str) -> str | None:
    """Its host, with the port if it names one. `None` unless that is an allowed push service."""
    plain = _PLAIN.fullmatch(endpoint) if len(endpoint) <= LONGEST else None
    if plain and any(_covers(one, plain[1]) for one in (*KNOWN_SERVICES, *settings.PUSH_HOSTS)):
        return plain[1]
    return None


def _covers(allowed: str, host: str) -> bool:
    return host.endswith(allowed[1:]) if allowed.startswith("*.") else host == allowed
