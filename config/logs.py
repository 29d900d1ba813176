"""What the logs say, and leave out."""

import logging
import re


class ExplainUnknownHost(logging.Filter):
    """Replace Django's traceback with advice that fits this project."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request is not None:
            record.msg = (
                "Refused a request for the unknown host %r. "
                "If that is your address, give it to --public-url or MELDHALL_ALLOWED_HOSTS."
            )
            record.args = (request.META.get("HTTP_HOST", ""),)
            record.exc_info = None
        return True


class Discreet(logging.Formatter):
    """Blanks out tiles and seeds, which an exception can quote from a round in progress."""

    _SECRETS = re.compile(
        r"""(?<=["'])(?:[RBGY](?:\d\d?|-[a-z]+)|J|billa)(?=\\?["'])|\b[0-9a-f]{64}\b"""
    )

    def format(self, record: logging.LogRecord) -> str:
        return self._SECRETS.sub("?", super().format(record))
