"""Taking reports off the queue."""

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from lobby.models import Report


def settle(moderator: User, report: Report, status: Report.Status) -> None:
    if report.accused_id == moderator.id and not moderator.is_superuser:
        raise Refusal("yourself", gettext_noop("Someone else must settle a report about you."))
    if not Report.objects.filter(pk=report.pk, status=Report.Status.OPEN).update(status=status):
        raise Refusal("settled", gettext_noop("That report is settled already."))
