"""What a room's page tells one reader alone, which the view that all of them share cannot."""

from django import template

from accounts.models import User
from games.live.refusal_words import translated
from lobby.models import Room
from lobby.standing import standing

register = template.Library()


@register.simple_tag
def why_no_chat(room: Room, user: User) -> str:
    refusal = standing(room, list(room.players.filter(user=user)), user).why_not("chat")
    return translated(refusal) if refusal else ""
