"""Points Django at scratch data before it loads, then runs the stages."""

import asyncio
import signal
import sys

import django
import msgspec
from django.core.exceptions import ImproperlyConfigured
from websockets import WebSocketException

from config.command import services
from config.ops.loadtest.plan import Plan, RunFailed
from config.ops.loadtest.scratch import scratch_site


def main(plan: Plan) -> None:
    with scratch_site():
        django.setup()
        services.migrate()
        from config.ops.loadtest.stages import run_stages

        try:
            asyncio.run(run_stages(plan))
        finally:
            services.close_database()


if __name__ == "__main__":
    # So that being told to stop cleans up as Ctrl-C does.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        main(msgspec.json.decode(sys.argv[1], type=Plan))
    except (RunFailed, ImproperlyConfigured, WebSocketException) as error:
        sys.exit(f"loadtest: {error}")
    except TimeoutError:
        sys.exit("loadtest: The server stopped answering.")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
