"""Which finished rounds may be shown. A deal is sealed while another table may yet play it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Match, Round


def open_rounds() -> QuerySet[Round]:
    """Those whose seed, hands and moves are no secret any more. None is ever sealed again."""
    its_own_ended = Round.objects.filter(
        match=OuterRef("pk"), number=OuterRef(OuterRef("number")), ended_at__isnull=False
    )
    tables_behind = Match.objects.filter(
        ~Exists(its_own_ended), deal_key=OuterRef("match__deal_key"), status=Match.Status.PLAYING
    )
    return Round.objects.filter(
        Q(match__deal_key="") | ~Exists(tables_behind), ended_at__isnull=False
    )


def sealed_numbers(match: Match) -> list[int]:
    """Of the rounds that are over at this table, but not at every other."""
    if not match.deal_key:
        return []
    ended = match.rounds.filter(ended_at__isnull=False)
    sealed = ended.exclude(pk__in=open_rounds().filter(match=match).values("pk"))
    return list(sealed.values_list("number", flat=True))
