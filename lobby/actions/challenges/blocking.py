"""Refusing challenges from a person or from everyone, and taking them again."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from lobby.actions.challenges.locking import hold_pair
from lobby.models import Challenge, ChallengeBlock


@transaction.atomic
def block(user_id: int, sender_id: int | None) -> None:
    """With no sender, everyone."""
    _, sender = hold_pair(user_id, sender_id or user_id)
    ChallengeBlock.objects.get_or_create(
        user_id=user_id, sender_id=sender_id and (sender.merged_into_id or sender_id)
    )
    decline_blocked(user_id)


def unblock(user_id: int, block_id: int) -> None:
    ChallengeBlock.objects.filter(user=user_id, pk=block_id).delete()


def decline_blocked(user_id: int) -> None:
    """To its sender, such a challenge was declined like any other."""
    blocks = ChallengeBlock.objects.filter(
        Q(sender=OuterRef("sender")) | Q(sender=None), user=OuterRef("recipient")
    )
    now = timezone.now()
    unanswered = Challenge.objects.involving(user_id).filter(answer="", expires_at__gt=now)
    unanswered.filter(Exists(blocks)).update(answer=Challenge.Answer.DECLINED, answered_at=now)
