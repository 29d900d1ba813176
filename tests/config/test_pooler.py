"""What needs a session of its own still works, or says why not, behind a real PgBouncer."""

import os
import subprocess
from contextlib import closing

import psycopg
import pytest

from config import pooler
from config.command.services import MIGRATION_LOCK
from tests.shipping.sites import Site
from tests.support.fronts import PgBouncer
from tests.support.processes import wait_until
from tests.support.servers import MELDHALL, environment
from tests.support.services import NotInstalled

pytestmark = pytest.mark.slow

MIGRATE = "from config.command import services; services.migrate()"
READ_IN_PIECES = """
from django.contrib.auth.models import Permission
from django.db import connection

assert len(list(Permission.objects.iterator(5))) == Permission.objects.count() > 5
for _ in range(4):
    with connection.cursor() as cursor:
        assert cursor.execute("SHOW TIME ZONE").fetchone() == ("UTC",)
"""


@pytest.fixture
def bouncer(private_postgres):
    """With the fewest sessions that the docs allow."""
    try:
        service = PgBouncer(private_postgres, default_pool_size="2")
    except NotInstalled as error:
        pytest.skip(str(error))
    with service:
        yield service


def connect(url):
    return psycopg.connect(url, autocommit=True, prepare_threshold=None)


def test_a_migration_waits_for_the_lock_and_leaves_none(tmp_path, bouncer, full_stack_env):
    direct = full_stack_env["DATABASE_URL"]
    url = bouncer.before(direct)
    command = [MELDHALL, "manage", "shell", "--command", MIGRATE]
    env = environment(tmp_path, {**full_stack_env, "DATABASE_URL": url})
    with connect(direct) as watcher:

        def count(rows):
            return watcher.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

        here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
        locks = f"pg_locks WHERE locktype = 'advisory' AND database = {here}"
        turned_away = f"pg_stat_activity WHERE datid = {here} AND query = 'ROLLBACK'"
        watcher.execute("DELETE FROM auth_group_permissions")  # Each migration puts them back.
        with pooler.locked(connect(url), MIGRATION_LOCK):
            rivals = [subprocess.Popen(command, env=env) for _ in range(2)]
            wait_until(lambda: count(turned_away), "one of them to ask for the lock")
            assert (count(locks), count("auth_group_permissions")) == (1, 0)
        try:
            assert [rival.wait(120) for rival in rivals] == [0, 0]
        finally:
            for rival in rivals:
                rival.kill()
        assert count("auth_group_permissions")
        wait_until(lambda: not count(locks), "the lock to be let go")


def test_the_site_leans_on_no_session_and_a_backup_spoils_none(tmp_path, bouncer, full_stack_env):
    direct = full_stack_env["DATABASE_URL"]
    with connect(direct) as owner:
        owner.execute(f"ALTER DATABASE {owner.info.dbname} SET TimeZone = 'Asia/Tokyo'")
    url = bouncer.before(direct)
    with connect(url) as one, connect(url) as other, one.transaction(), other.transaction():
        pass  # Now there are two sessions, which the pooler hands out in turn.
    path = f"{bouncer.postgres.programs}{os.pathsep}{os.environ['PATH']}"
    site = Site(tmp_path / "site", {**full_stack_env, "DATABASE_URL": url, "PATH": path})

    assert "Postgres itself" in site.refusal("backup", tmp_path / "site.zip")
    site.shell(READ_IN_PIECES)


def test_a_crowded_pooler_is_no_outage_but_one_without_postgres_is(bouncer, full_stack_env):
    url = bouncer.before(full_stack_env["DATABASE_URL"])

    def reaches(seconds):
        try:
            with closing(connect(url)) as client:
                return pooler.reaches_postgres(client, seconds)
        except psycopg.OperationalError:
            return False

    assert reaches(30)
    with connect(url) as one, connect(url) as other, one.transaction(), other.transaction():
        assert reaches(0.05)

    name = url.rpartition("/")[2]
    with connect(bouncer.postgres.url()) as owner:
        owner.execute(f"DROP DATABASE {name} WITH (FORCE)")
    wait_until(lambda: not reaches(0.5), "the outage to be noticed")
