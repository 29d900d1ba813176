"""The link that shows a private match to someone who did not play it."""

import secrets
from uuid import UUID

from games.actions.locked_match import locked_match


def set_shared(match_id: UUID, *, shared: bool) -> None:
    """A withdrawn link never works again: sharing anew makes another."""
    with locked_match(match_id) as snapshot:
        match = snapshot.match
        wanted = match.private and shared
        if wanted != bool(match.share_key):
            match.share_key = secrets.token_urlsafe(16) if wanted else ""
            snapshot.changed = True
