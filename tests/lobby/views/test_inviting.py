"""A link that cannot work for a friend says what to do, and tells only the host its folders."""

import html
import re
import shlex

import pytest

from config import invocation
from config.command import arguments
from tests.support.matches import Party

pytestmark = pytest.mark.django_db

WIFI = "http://192.168.1.20:8123"


def lobby_page(client, host="127.0.0.1:8123", peer="127.0.0.1", **headers):
    party = Party()
    client.force_login(party.users[0])
    path, headers = party.room.get_absolute_url(), {"Host": host, **headers}
    return client.get(path, headers=headers, REMOTE_ADDR=peer, SERVER_PORT="8123").text


def printed_options(page):
    commands = map(html.unescape, re.findall(r'<code class="command"[^>]*>(.*?)</code>', page))
    return [
        arguments.parse(shlex.split(command.partition(invocation.program())[2]))
        for command in dict.fromkeys(commands)  # The table's Invite sheet has them too.
    ]


@pytest.mark.parametrize(("lan", "public_urls"), [("", [None, "ADDRESS"]), (WIFI, ["ADDRESS"])])
def test_the_host_is_given_commands_for_this_port_and_folder(client, settings, lan, public_urls):
    settings.LAN_URL = lan
    printed = printed_options(lobby_page(client))
    assert [options.public_url for options in printed] == public_urls
    for options in printed:
        assert options.host == "0.0.0.0"
        assert (options.port, options.data_dir) == (8123, str(invocation.data_dir()))


@pytest.mark.parametrize(
    "visit",
    [
        {"host": "192.168.1.20:8123", "peer": "192.168.1.31"},
        {"peer": "192.168.1.31"},
        {"host": "tunnel.example"},
        {"X-Forwarded-For": "203.0.113.9"},
        {"Forwarded": "for=203.0.113.9"},
    ],
)
def test_a_visitor_elsewhere_is_told_whom_to_ask_and_shown_no_path(client, settings, visit):
    settings.LAN_URL, settings.ALLOWED_HOSTS = WIFI, ["*"]
    page = lobby_page(client, **visit)
    assert "ask whoever runs this site" in page
    assert str(invocation.data_dir()) not in page
    assert not printed_options(page)


def test_a_proxy_that_hides_itself_gets_no_path_either(client, settings):
    settings.PUBLIC_URL = "http://games.lan"
    assert not printed_options(lobby_page(client))
