import pytest
from django.core.exceptions import ImproperlyConfigured

from config.command.arguments import Manage, parse


def test_it_listens_on_loopback_unless_told_otherwise():
    assert (parse([]).host, parse([]).port) == ("127.0.0.1", 8000)
    assert parse(["--lan"]).host == "0.0.0.0"


@pytest.mark.parametrize(
    "line",
    [
        "--data-dir here manage migrate --help",
        "manage --data-dir here migrate --help",
        "manage migrate --help --data-dir=here",
    ],
)
def test_manage_takes_the_data_folder_anywhere_and_passes_the_rest_on(line):
    assert parse(line.split()) == Manage("here", ["migrate", "--help"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--port 70000", "from 1 to 65535"),
        ("--port eighty", "from 1 to 65535"),
        ("--lan --host 127.0.0.1", "not allowed with"),
        ("migrate", "invalid choice"),
        ("manage check --data-dir", "expected one argument"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(ImproperlyConfigured, match=message):
        parse(line.split())
