"""What becomes of challenges and blocks when a guest signs in, or a member is deleted."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from accounts.signals import guest_merged, member_deleted
from lobby.actions.challenges.blocking import decline_blocked
from lobby.models import Challenge, ChallengeBlock


@receiver(guest_merged)
def move_challenges(guest: User, member: User, **_: Any) -> None:
    _lock_challenges(guest, member)
    Challenge.objects.between(guest.id, member.id).delete()
    Challenge.objects.filter(sender=guest).update(sender=member)
    Challenge.objects.filter(recipient=guest).update(recipient=member)
    _move_blocks(guest, member)
    decline_blocked(member.id)
    _keep_one_a_pair(member)


@receiver(member_deleted)
def forget_challenges(user: User, **_: Any) -> None:
    _lock_challenges(user)
    Challenge.objects.involving(user.id).delete()
    ChallengeBlock.objects.filter(Q(user=user) | Q(sender=user)).delete()


def _lock_challenges(*users: User) -> None:
    """The people at their other ends are not held, and may be changing their accounts too."""
    theirs = Challenge.objects.filter(Q(sender__in=users) | Q(recipient__in=users))
    list(theirs.order_by("id").select_for_update().values("pk"))


def _move_blocks(guest: User, member: User) -> None:
    """Signing in sheds no block, whether the guest made it or it was made against them."""
    theirs = ChallengeBlock.objects.filter(Q(user=guest) | Q(sender=guest))
    blocks = list(theirs)
    theirs.delete()
    for block in blocks:
        if block.user_id == guest.id:
            block.user = member
        else:
            block.sender = member
    kept = [block for block in blocks if block.user_id != block.sender_id]
    ChallengeBlock.objects.bulk_create(kept, ignore_conflicts=True)


def _keep_one_a_pair(member: User) -> None:
    pairs: set[frozenset[int]] = set()
    for challenge in Challenge.objects.involving(member.id).open().order_by("-sent_at"):
        pair = frozenset((challenge.sender_id, challenge.recipient_id))
        if pair in pairs:
            challenge.answer, challenge.answered_at = Challenge.Answer.WITHDRAWN, timezone.now()
            challenge.save(update_fields=["answer", "answered_at"])
        pairs.add(pair)
