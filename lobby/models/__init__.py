from lobby.models.chat import Message
from lobby.models.moderation import Report, Sanction, SiteRules
from lobby.models.rooms import USUAL_TIMER, Claim, Lease, Player, Room

__all__ = [
    "USUAL_TIMER",
    "Claim",
    "Lease",
    "Message",
    "Player",
    "Report",
    "Room",
    "Sanction",
    "SiteRules",
]
