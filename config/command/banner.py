"""What the host reads in the terminal."""

import io
import sys

import segno
from django.conf import settings
from django.db import DatabaseError, connection

from config import invocation
from config.command.network import Listener


def say(text: str) -> None:
    # One write, so that the lines of processes that share a terminal do not mix.
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


def _needs_admin() -> bool:
    from accounts.models import User

    try:
        return not User.objects.filter(is_superuser=True, is_active=True).exists()
    except DatabaseError:
        return False  # A process restarted during an outage must still come up.
    finally:
        connection.close()  # Nothing else would give this thread's connection back.


def announce(listener: Listener, *, supervised: bool) -> None:
    lines = [_way_of_running(supervised=supervised), ""]
    addresses = {
        "On this computer": listener.local_url(),
        "On this network": settings.LAN_URL,
        "From anywhere": settings.PUBLIC_URL,
    }
    lines += [f"  {label + ':':<18}{url}" for label, url in addresses.items() if url]
    if shared := settings.PUBLIC_URL or settings.LAN_URL:
        lines += ["", _qr_code(shared)]
    elif listener.is_loopback:
        lines += ["", "To let friends in, add --lan (same Wi-Fi) or --public-url (anywhere)."]
    else:
        lines += ["", "This computer is on no network. Join one, then start Meldhall again."]
    lines += [f"Admins and moderators work at {settings.PUBLIC_URL or listener.local_url()}/admin/"]
    lines += _things_to_type(supervised=supervised)
    say("\n".join([*lines, "Press Ctrl-C to stop."]))


def _things_to_type(*, supervised: bool) -> list[str]:
    lines = []
    if not (settings.EMBEDDED or supervised):
        worker, beat = invocation.command("worker"), invocation.command("beat")
        lines += [f"Turn timers also need `{worker}`", f"and `{beat}`"]
    if _needs_admin():
        make_one = invocation.command("manage", "createsuperuser")
        lines += [f"This site has no admin yet. Make one with `{make_one}`"]
    if lines and (secrets := invocation.secret_variables()):
        lines += [f"Use a shell that has this server's {' and '.join(secrets)}."]
    return lines


def _way_of_running(*, supervised: bool) -> str:
    if settings.EMBEDDED:
        return f"Meldhall is running embedded: one process, with SQLite in {settings.DATA_DIR}"
    if supervised:
        return "Meldhall is running the full stack: Postgres, Redis, Daphne, Celery worker and beat"
    return "Meldhall is running the web process of the full stack."


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    has_block_characters = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(out=drawing, compact=has_block_characters, border=2)
    return drawing.getvalue()
