"""What a player is told of their answer, and what they may pass on."""

from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from msgspec import Struct

from accounts.sharing import shared_link
from games.engine.puzzles.grades import DIFFICULTY_NAMES
from games.history.dates import written
from games.learning.puzzles.days import today_for
from games.learning.puzzles.streaks import Record
from games.learning.puzzles.supply import Posed
from games.models import PuzzleResult


class Verdict(Struct):
    solved: bool
    title: str
    words: str
    share: str = ""


def title_of(posed: Posed) -> str:
    difficulty = gettext(DIFFICULTY_NAMES[posed.difficulty])
    if posed.day:
        facts = {"day": written(posed.day, "date"), "difficulty": difficulty}
        return gettext("Puzzle of %(day)s · %(difficulty)s") % facts
    facts = {"number": str(posed.number), "difficulty": difficulty}
    return gettext("Puzzle %(number)s · %(difficulty)s") % facts


def unsolved(left: int) -> Verdict:
    words = ngettext(
        "%(count)d tile is still on your rack. Every tile must go down in one turn.",
        "%(count)d tiles are still on your rack. Every tile must go down in one turn.",
        left,
    )
    return Verdict(solved=False, title=gettext("Not yet"), words=words % {"count": left})


def solved(request: HttpRequest, posed: Posed, changed: int, kept: PuzzleResult | None) -> Verdict:
    """`changed` is of the lay just made. All else is of the first solution, which is `kept`."""
    tidiness = _tidiness(changed, posed.puzzle.changes)
    if kept is None:
        words = " ".join([tidiness, gettext("Sign in to keep your results.")])
        return Verdict(solved=True, title=gettext("Solved!"), words=words)
    streak = _streak(request, kept)
    title = gettext("Solved with a hint") if kept.helped else gettext("Solved!")
    words = f"{tidiness} {streak}".strip()
    return Verdict(
        solved=True, title=title, words=words, share=_to_share(request, posed, kept, streak)
    )


def _tidiness(changed: int, fewest: int) -> str:
    if changed == fewest:
        words = ngettext(
            "You changed %(count)d meld, the fewest possible.",
            "You changed %(count)d melds, the fewest possible.",
            changed,
        )
    else:
        words = ngettext(
            "You changed %(count)d meld, and it can be done with %(fewest)d.",
            "You changed %(count)d melds, and it can be done with %(fewest)d.",
            changed,
        )
    return words % {"count": changed, "fewest": fewest}


def _streak(request: HttpRequest, kept: PuzzleResult) -> str:
    today = today_for(request)
    length = Record.of(kept.user, today).streak if kept.day == today and kept.is_on_time else 0
    words = ngettext("Streak: %(count)d day.", "Streak: %(count)d days.", length)
    return words % {"count": length} if length else ""


def _to_share(request: HttpRequest, posed: Posed, kept: PuzzleResult, streak: str) -> str:
    """It names no tile and no meld."""
    lines = [
        f"Meldhall · {title_of(posed)}",
        "💡 " + gettext("Solved with a hint") if kept.helped else "✅ " + gettext("Solved unaided"),
    ]
    if kept.melds_changed == posed.puzzle.changes and not kept.helped:
        lines.append("⭐ " + gettext("In the fewest changes"))
    if streak:
        lines.append(f"🔥 {streak}")
    return "\n".join([*lines, shared_link(request, posed.url).url])
