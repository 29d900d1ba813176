"""The site's VAPID key, and the check of a browser's keys."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from accounts.notifications.push_models import PushKey


def private_key() -> ec.EllipticCurvePrivateKey:
    """Made when first wanted. Of two processes that race, the second reads the first one's row."""
    row, _ = PushKey.objects.get_or_create(pk=1, defaults={"secret": _new_secret})
    return ec.derive_private_key(int(row.secret, 16), ec.SECP256R1())


def public_key() -> str:
    """As a browser's `subscribe` takes it."""
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def are_usable(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted for the browser that has these."""
    if not (re.fullmatch(r"(?a)[\w-]{87}=?", p256dh) and re.fullmatch(r"(?a)[\w-]{22}(==)?", auth)):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), urlsafe_b64decode(p256dh + "=")
        )
    except ValueError:
        return False
    return True


def _new_secret() -> str:
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:064x}"
