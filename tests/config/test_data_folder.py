import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import data_folder


def test_the_key_is_made_once_and_only_its_owner_can_read_it(tmp_path):
    folder = tmp_path / "new" / "data"
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(data_folder.secret_key, [folder] * 8))
    assert len(key) >= 50
    assert stat.S_IMODE((folder / "secret_key").stat().st_mode) == 0o600
    assert data_folder.secret_key(tmp_path) != key


def test_an_empty_key_file_is_filled(tmp_path):
    (tmp_path / "secret_key").write_text("\n")
    assert len(data_folder.secret_key(tmp_path)) >= 50


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ImproperlyConfigured, match=r"Cannot keep data in .*: it is a file"):
        data_folder.secret_key(tmp_path / "file")


def test_tests_stay_out_of_the_real_folder(settings):
    assert data_folder.locate("") != settings.DATA_DIR
