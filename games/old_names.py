"""Released names that have moved, and where to. They still import, with a warning."""

from typing import Final

OLD_NAMES: Final = {
    "games.access": "games.history.access",
    "games.backups": "config.ops.backups",
    "games.broadcast": "games.live.broadcast",
    "games.changes": "games.play.state_diff",
    "games.clock": "games.play.clock",
    "games.commands": "games.live.match_commands",
    "games.editing": "games.actions.locked_match",
    "games.editing:editing": "games.actions.locked_match:locked_match",
    "games.editing:save": "games.actions.locked_match:conclude",
    "games.hints": "games.actions.hints",
    "games.history.match_page:share": "games.views:share",
    "games.history.recording": "games.play.finishing",
    "games.live_drafts": "games.live.drafts",
    "games.management.commands.backup": "config.ops.management.commands.backup",
    "games.management.commands.restore": "config.ops.management.commands.restore",
    "games.management.commands.solve:BOM": "games.engine.solver.loose_json:BOM",
    "games.match_view": "games.live.match_view",
    "games.merging": "games.actions.merging",
    "games.personal_data": "games.history.personal_data",
    "games.placing": "games.play.finishing",
    "games.plain_queries": "games.play.queries",
    "games.refereeing": "games.actions.moderating",
    "games.rival_turns": "games.actions.rival_turns",
    "games.rounds": "games.play.rounds",
    "games.signals": "games.play.signals",
    "games.snapshot": "games.play.match_state",
    "games.sweep": "games.actions.due_matches",
    "games.threads": "games.live.database_threads",
}
