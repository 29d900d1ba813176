from lobby.models.challenges import Challenge, ChallengeBlock
from lobby.models.chat import Message
from lobby.models.events import Announcement, Chair, Entrant, Event, EventTable, Stage
from lobby.models.last_settings import LastSettings
from lobby.models.moderation import Report, Sanction, SiteRules, Voiding
from lobby.models.receipts import Receipt
from lobby.models.returning import Dismissal, FormerSelf
from lobby.models.rooms import USUAL_TIMER, Claim, Lease, Player, Room

__all__ = [
    "USUAL_TIMER",
    "Announcement",
    "Chair",
    "Challenge",
    "ChallengeBlock",
    "Claim",
    "Dismissal",
    "Entrant",
    "Event",
    "EventTable",
    "FormerSelf",
    "LastSettings",
    "Lease",
    "Message",
    "Player",
    "Receipt",
    "Report",
    "Room",
    "Sanction",
    "SiteRules",
    "Stage",
    "Voiding",
]
