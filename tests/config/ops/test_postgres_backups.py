import os

import psycopg
import pytest

from tests.shipping.releases import RELEASES
from tests.shipping.sites import Site, check_that_play_goes_on

pytestmark = [pytest.mark.slow, pytest.mark.longest]

ADD_AWKWARD_ROWS = r"""
from django.contrib.auth.models import Group, Permission
from accounts.models import User
from lobby.models import Message

user, group = User.objects.earliest("id"), Group.objects.create(name="Helpers")
group.permissions.add(Permission.objects.get(codename="view_room"))
user.groups.add(group)
Message.objects.update(text="tab\t, line\n, \\N and 🦘")
User.objects.create(id=500, username="gone").delete()
"""
ADD_A_USER = "from accounts.models import User; print(User.objects.create(username='new').id)"


@pytest.fixture
def full_site(tmp_path, empty_stack_env, private_postgres):
    path = f"{private_postgres.programs}{os.pathsep}{os.environ['PATH']}"
    return Site(tmp_path / "full", {**empty_stack_env, "PATH": path})


async def test_moving_from_sqlite_keeps_every_row_and_play_goes_on(tmp_path, full_site):
    embedded, file = Site(tmp_path / "embedded"), tmp_path / "backup.zip"
    embedded.manage("restore", RELEASES[-1])
    before = embedded.everything(ADD_AWKWARD_ROWS)
    embedded.manage("backup", file)

    full_site.manage("migrate")  # As a first start would have, which needs no --replace.
    full_site.manage("restore", file)

    assert full_site.everything() == before
    assert int(full_site.shell(ADD_A_USER)) == 501
    await check_that_play_goes_on(full_site)


def test_backup_and_restore(tmp_path, full_site, private_postgres):
    file = tmp_path / "backup.zip"
    full_site.manage("restore", RELEASES[0])
    before = full_site.everything()
    with psycopg.connect(full_site.env["DATABASE_URL"], autocommit=True) as running:
        full_site.manage("backup", file)
        assert "Stop Meldhall" in full_site.refusal("restore", file, "--replace")
        running.execute("CREATE TABLE later (id bigint REFERENCES accounts_user)")
    new_id = full_site.shell(ADD_A_USER)

    assert "--replace" in full_site.refusal("restore", file)
    full_site.manage("restore", file, "--replace")
    assert full_site.everything() == before
    assert full_site.shell(ADD_A_USER) == new_id

    (kept,) = full_site.data_dir.glob("replaced-*.zip")
    new_database = {"DATABASE_URL": private_postgres.new_database()}
    elsewhere = Site(tmp_path / "elsewhere", {**full_site.env, **new_database})
    elsewhere.manage("restore", kept)
    found = elsewhere.everything()
    assert found["key"] == before["key"]
    assert len(found["accounts.User"]) == len(before["accounts.User"]) + 1

    assert "backup of Postgres" in Site(tmp_path / "embedded").refusal("restore", file)
    no_programs = Site(full_site.data_dir, {**full_site.env, "PATH": str(tmp_path)})
    assert "pg_dump is not on PATH" in no_programs.refusal("backup", tmp_path / "another.zip")
