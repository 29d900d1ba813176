from django.utils.translation import gettext

from games.engine.catalogue import GAMES


def family_titles() -> dict[str, str]:
    return {game.family: gettext(game.title) for game in GAMES.values()}
