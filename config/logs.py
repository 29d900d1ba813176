"""Log filters."""

import logging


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
