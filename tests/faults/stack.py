"""A full stack whose every part can be killed: its Postgres and Redis serve no other test."""

import asyncio
from contextlib import ExitStack, contextmanager

import psycopg
import pytest

from tests.support.fronts import Caddy, PgBouncer
from tests.support.processes import free_port
from tests.support.servers import Server
from tests.support.services import NotInstalled, Postgres, Redis


class Stack:
    def __init__(self, folder, postgres, redis, pooler=None):
        self.postgres, self.redis, self.pooler = postgres, redis, pooler
        self.database = postgres.new_database()
        self.env = {
            "DATABASE_URL": pooler.before(self.database) if pooler else self.database,
            "REDIS_URL": redis.url(),
            "SECRET_KEY": "k" * 50,
        }
        self.webs, self.workers, self.beats = (
            [self._server(folder / machine, process) for machine in ("one", "other")]
            for process in ("web", "worker", "beat")
        )

    def _server(self, folder, process):
        return Server(folder, process, env={**self.env, "MELDHALL_METRICS": str(free_port())})

    def sql(self, query, *values):
        """The first value of each row."""
        with psycopg.connect(self.database, autocommit=True) as connection:
            return [row[0] for row in connection.execute(query, values)]

    def end_turn_in(self, table, seconds):
        """Returns the new deadline."""
        return self.sql(
            "UPDATE games_match SET deadline = soon, due_at = soon, remaining = NULL"
            " FROM (SELECT now() + make_interval(secs => %s) AS soon) AS chosen"
            " WHERE id = %s RETURNING deadline",
            seconds,
            table.match_id,
        )[0]

    def column(self, table, name):
        return self.sql(f"SELECT {name} FROM games_match WHERE id = %s", table.match_id)[0]

    def movers(self, table):
        """The seat of each move, in order. `None` is a timeout."""
        return self.sql(
            "SELECT seat FROM games_move JOIN games_round ON games_round.id = round_id"
            " WHERE match_id = %s ORDER BY sequence",
            table.match_id,
        )

    def last_sweep(self):
        return self.sql("SELECT max(at) FROM games_heartbeat")[0]


async def start(*parts):
    """In threads, so that the pages play on."""
    results = await asyncio.gather(
        *(asyncio.to_thread(part.start) for part in parts), return_exceptions=True
    )
    for error in filter(None, results):
        raise error


@contextmanager
def open_stack(folder, *, fronted=False):
    """No Meldhall process is started. If `fronted`, it has a `pooler` and a `proxy`."""
    with ExitStack() as running:
        try:
            postgres, redis = map(running.enter_context, (Postgres(fsync=True), Redis()))
            pooler = running.enter_context(PgBouncer(postgres)) if fronted else None
            stack = Stack(folder, postgres, redis, pooler)
            if fronted:
                stack.proxy = running.enter_context(Caddy([web.port for web in stack.webs]))
        except NotInstalled as error:
            pytest.skip(str(error))
        for server in (*stack.webs, *stack.workers, *stack.beats):
            running.callback(_end, server)
        yield stack


def _end(server):
    server.crash()
    print(f"--- {server.args[0]} {server.port}\n{server.output()}")  # noqa: T201 - shown on failure
