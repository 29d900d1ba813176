from django import template
from django.utils.html import format_html
from django.utils.translation import get_language

from config.languages.script_words import EVERY_SCRIPT, script_for

register = template.Library()


@register.simple_tag
def script_words(part: str = EVERY_SCRIPT) -> str:
    """Goes before the page's modules, which may translate as they load."""
    script = script_for(get_language(), part)
    return format_html('<script defer src="{}"></script>', script.address) if script else ""
