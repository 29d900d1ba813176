"""Who may see a match's record and its finished rounds."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare

from games.models import Match


def visible_match(request: HttpRequest, match_id: object) -> Match:
    """A private match is for its players, and for those to whom one gave the link with its key."""
    match = get_object_or_404(Match, pk=match_id)
    has_key = match.share_key and constant_time_compare(match.share_key, request.GET.get("key", ""))
    if match.private and not has_key and not match.seats.filter(user=request.user.pk or 0).exists():
        raise Http404
    return match
