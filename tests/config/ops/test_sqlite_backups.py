import subprocess
import zipfile

import pytest
from django.core.management import CommandError, call_command

from tests.shipping.releases import RELEASES
from tests.shipping.sites import Site
from tests.support.servers import MELDHALL, environment

pytestmark = pytest.mark.slow

RENAME_EVERYONE = "from accounts.models import User; User.objects.update(display_name='Later')"


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "site")
    site.manage("restore", RELEASES[-1])
    return site


def test_a_running_site_is_backed_up_but_not_restored_over(site, tmp_path):
    file, copy = tmp_path / "backup.zip", Site(tmp_path / "copy")
    with site.server():
        users = site.everything(RENAME_EVERYONE)["accounts.User"]
        site.manage("backup", file)
        assert "Stop it first" in site.refusal("restore", file, "--replace")
    assert file.stat().st_mode & 0o777 == 0o600
    copy.manage("restore", file)
    restored = copy.everything()
    assert restored["accounts.User"] == users
    assert restored["key"] == (site.data_dir / "secret_key").read_text()


def test_data_is_replaced_only_when_asked_and_is_kept(site):
    later = site.everything(RENAME_EVERYONE)
    assert "--replace" in site.refusal("restore", RELEASES[-1])
    site.manage("restore", RELEASES[-1], "--replace")
    assert site.everything()["accounts.User"] != later["accounts.User"]
    (kept,) = site.data_dir.glob("replaced-*")
    assert Site(kept).everything() == later


def test_a_damaged_database_can_be_replaced(tmp_path):
    (tmp_path / "meldhall.sqlite3").write_text("not a database " * 100)
    Site(tmp_path).manage("restore", RELEASES[-1], "--replace")
    assert len(Site(tmp_path).everything()["games.Match"]) == 3
    assert next(tmp_path.glob("replaced-*/meldhall.sqlite3")).read_text().startswith("not a")


def test_a_backup_goes_through_a_pipe(site, tmp_path):
    def pipe(folder, command, data=b""):
        arguments, env = [MELDHALL, "manage", command, "-"], environment(folder)
        return subprocess.check_output(arguments, env=env, input=data)

    pipe(tmp_path / "copy", "restore", pipe(site.data_dir, "backup"))
    assert Site(tmp_path / "copy").everything() == site.everything()


def test_another_secret_key_must_be_meant(tmp_path):
    site = Site(tmp_path, {"SECRET_KEY": "another"})
    assert "signed out" in site.refusal("restore", RELEASES[-1])
    assert "Restored" in site.manage("restore", RELEASES[-1], "--new-key")


def test_an_empty_data_folder_makes_no_backup(tmp_path):
    assert "no site" in Site(tmp_path).refusal("backup", tmp_path / "backup.zip")
    assert not (tmp_path / "backup.zip").exists()


def test_a_backup_overwrites_no_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_bad_file_is_refused_before_the_database_is_touched(tmp_path):
    whole = RELEASES[-1].read_bytes()
    (tmp_path / "short").write_bytes(whole[:5000])
    (tmp_path / "scratched").write_bytes(whole[:5000] + bytes(50) + whole[5050:])
    with zipfile.ZipFile(tmp_path / "later", "w") as later:
        manifest = '{"format": 1, "database": "sqlite", "migrations": [["games", "9999_new"]]}'
        later.writestr("manifest.json", manifest)
    reasons = {"short": "damaged", "scratched": "damaged", "later": "Upgrade", "none": "No such"}
    for name, reason in reasons.items():
        with pytest.raises(CommandError, match=reason):
            call_command("restore", tmp_path / name, "--replace")
