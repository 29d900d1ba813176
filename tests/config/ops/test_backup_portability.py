"""A backup finds its way between servers, versions and kinds of database."""

import io
import json
import os
import shutil
import subprocess
import zipfile
from urllib.parse import quote, urlsplit

import psycopg
import pytest

from config.ops.backups import scripts
from tests.shipping.releases import RELEASES
from tests.shipping.sites import REPLAY_AND_FRESHEN, Site

pytestmark = [pytest.mark.slow, pytest.mark.longest]

ADD_UNSTORABLE_TEXT = r"""
from django.db import connection
from games.models import Move

move = Move.objects.filter(body__do="discard").first() or Move.objects.filter(body__do="draw")[0]
move.body["unused\0"] = ["a\0b", {"half": "\ud83e", "whole": "🦘", "spelt": "\\u0000"}]
move.save()
with connection.cursor() as cursor:
    cursor.execute("UPDATE lobby_message SET text = CAST(x'6100eda0be62' AS TEXT)")
    cursor.execute("UPDATE lobby_room SET name = CAST(x'61ff' AS TEXT)")
    cursor.execute("UPDATE games_match SET share_key = %s", ["k" * 40])
print(move.id)
"""


@pytest.fixture
def env(empty_stack_env, private_postgres):
    path = f"{private_postgres.programs}{os.pathsep}{os.environ['PATH']}"
    return {**empty_stack_env, "PATH": path}


@pytest.fixture
def migrated_env(env, full_stack_env):
    return env | full_stack_env


def ask(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def rewrite(file, database, *, format_number):
    with zipfile.ZipFile(file) as old:
        manifest, key = json.loads(old.read("manifest.json")), old.read("secret_key")
    with zipfile.ZipFile(file, "w") as new:
        new.writestr("manifest.json", json.dumps({**manifest, "format": format_number}))
        new.writestr("secret_key", key)
        new.writestr("meldhall.pgdump", database)


def test_everything_in_the_query_is_followed(tmp_path, env, private_postgres):
    real, decoy = env["DATABASE_URL"], private_postgres.new_database()
    name, decoy_name = urlsplit(real).path[1:], urlsplit(decoy).path[1:]
    ask(decoy, "CREATE TABLE precious AS SELECT 1")
    ask(real, f'CREATE TABLE neighbour AS SELECT 1; CREATE ROLE "{name}_owner"')
    ask(real, f'CREATE SCHEMA "Our site" AUTHORIZATION "{name}_owner"')
    options = quote('-c search_path="Our\\ site",public')
    query = (
        f"host=127.0.0.1&port={private_postgres.port}&user=meldhall&dbname={name}&password=x"
        f"&sslpassword=y&options={options}&assume_role={name}_owner&conn_max_age=0"
    )
    # A program that ignored the query would find no server in this folder.
    site = Site(
        tmp_path / "site",
        {**env, "DATABASE_URL": f"postgres:///{decoy_name}?{query}", "PGHOST": str(tmp_path)},
    )
    file = tmp_path / "backup.zip"
    site.manage("restore", RELEASES[-1])
    site.manage("backup", file)
    ask(real, 'DELETE FROM "Our site".django_session')
    site.manage("restore", file, "--replace")

    assert ask(real, 'SELECT count(*) FROM "Our site".django_session') == [(1,)]
    owners = "SELECT DISTINCT tableowner FROM pg_tables WHERE schemaname = 'Our site'"
    assert ask(real, owners) == [(f"{name}_owner",)]
    assert ask(real, "TABLE neighbour") == ask(decoy, "TABLE precious") == [(1,)]
    in_shell = site.manage("dbshell", "--", "-Atc", "SELECT current_database(), current_schema()")
    assert in_shell.strip() == f"{name}|Our site"

    elsewhere = Site(tmp_path / "elsewhere", {**env, "DATABASE_URL": decoy})
    assert "not Meldhall's" in elsewhere.refusal("restore", file, "--replace")
    ask(decoy, "DROP TABLE precious")
    assert "in the schema 'Our site'" in elsewhere.refusal("restore", file)


def test_dumps_of_other_versions_restore(tmp_path, migrated_env, private_postgres):
    env = migrated_env
    site, file, url = Site(tmp_path, env), tmp_path / "backup.zip", env["DATABASE_URL"]
    site.manage("restore", RELEASES[-1])
    before = site.everything()
    site.manage("backup", file)
    with zipfile.ZipFile(file) as saved:
        script = saved.read("meldhall.pgdump")
    of_a_later_client = b"SET transaction_timeout = 0;\nSET not_invented_yet = 0;\n" + script
    pg_dump = shutil.which("pg_dump", path=env["PATH"])
    of_the_first_release = subprocess.check_output([pg_dump, "--format=custom", url])

    for number, database in enumerate([of_the_first_release, of_a_later_client], start=1):
        rewrite(file, database, format_number=number)
        copy = Site(tmp_path / "copy", {**env, "DATABASE_URL": private_postgres.new_database()})
        copy.manage("restore", file)
        assert copy.everything() == before


def test_fitting_a_script_changes_no_row():
    rows = b"COPY public.t (text) FROM stdin;\nSET later = 0;\n\\restrict a\n\\.\n"
    script = b"\\restrict a\nSET later = 0;\nSET known = 0;\n" + rows + b"\\unrestrict a\n"

    def fitted(settings, restrict):
        return b"".join(scripts.fitted(io.BytesIO(script), settings, restrict=restrict))

    assert fitted({"known"}, restrict=False) == b"SET known = 0;\n" + rows
    assert fitted({"known", "later"}, restrict=True) == script


def test_text_that_postgres_refuses_is_mended(tmp_path, migrated_env):
    embedded, full = Site(tmp_path / "embedded"), Site(tmp_path / "full", migrated_env)
    file, url = tmp_path / "backup.zip", migrated_env["DATABASE_URL"]
    embedded.manage("restore", RELEASES[-1])
    move = int(embedded.shell(ADD_UNSTORABLE_TEXT))
    embedded.manage("backup", file)

    assert "1 of the values of games_move.body" in full.manage("restore", file)
    body = dict(ask(url, "SELECT id, body FROM games_move"))[move]
    assert body["unused\ufffd"] == [
        "a\ufffdb",
        {"half": "\ufffd", "whole": "🦘", "spelt": "\\u0000"},
    ]
    assert ask(url, "SELECT DISTINCT text FROM lobby_message") == [("a\ufffd\ufffdb",)]
    assert ask(url, "SELECT DISTINCT name FROM lobby_room") == [("a\ufffd",)]
    assert ask(url, "SELECT DISTINCT share_key FROM games_match") == [("k" * 32,)]
    assert json.loads(full.shell(REPLAY_AND_FRESHEN))["rooms"]
