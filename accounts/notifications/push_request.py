"""One encrypted and signed request to a push service."""

import requests
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from accounts.notifications import push_keys
from accounts.notifications.errors import Failed, TryLater
from accounts.notifications.push_models import PushSubscription

TIMEOUT_SECONDS: float = 10


class _Session(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request  # Or a .netrc would replace the signature.

    def get_redirect_target(self, resp: requests.Response) -> None:
        """A redirect could lead anywhere, so none is followed."""


def post(
    subscription: PushSubscription, service: str, payload: str, *, topic: str, seconds_to_live: int
) -> tuple[int, str]:
    """The answer's status and its `Retry-After`."""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    try:
        with _Session() as session:
            response = webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                payload,
                # Strictly, a site's name would need a dot in it.
                vapid_private_key=Vapid(push_keys.private_key(), conf={"no-strict": True}),
                # A new dictionary each time, since pywebpush writes the audience into it.
                vapid_claims={"sub": f"https://{subscription.site_host}"},
                # At a lower urgency, a dozing phone hears of a live match when it is over.
                headers={"Topic": topic, "Urgency": "high"},
                ttl=seconds_to_live,
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as refusal:
        if refusal.response is None:
            raise Failed("The browser's keys cannot be used.") from None
        response = refusal.response
    except requests.RequestException as error:
        # Its own words would give the endpoint away.
        raise TryLater(why=f"{service} did not answer: {type(error).__name__}.") from None
    return response.status_code, response.headers.get("Retry-After", "")
