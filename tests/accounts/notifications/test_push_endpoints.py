"""The check alone: nothing here opens a connection."""

import pytest

from accounts.notifications.push_endpoints import service_of

pytestmark = pytest.mark.pure


@pytest.mark.parametrize(
    ("host", "path"),
    [
        ("fcm.googleapis.com", "/fcm/send/a1:APA91b-x_y"),
        ("updates.push.services.mozilla.com", "/wpush/v2/gAAAA=="),
        ("web.push.apple.com", "/QOx-_1"),
        ("wns2-par02p.notify.windows.com", "/w/?token=BQY%2bAB%3d"),
    ],
)
def test_the_browsers_services_are_allowed(host, path):
    assert service_of(f"https://{host}{path}") == host


def test_nothing_else_is():
    endpoints = [
        "",
        "http://fcm.googleapis.com/a",
        "//fcm.googleapis.com/a",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com:443@other.example/a",
        "https://other.example@fcm.googleapis.com/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.push.apple.com/a",
        "https://other.example%2f.push.apple.com/a",
        "https://other.example:1.push.apple.com/a",
        "https://other.example／.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://web.push.apple.com:22/a",
        "https://sub.fcm.googleapis.com/a",
        "https://fcm.google\tapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a\r\nHost: other.example",
        "https://fcm.googleapis.com/a\0",
        "https://fcm.googleapis.com/" + "a" * 2000,
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "https://localhost/a",
    ]
    assert [endpoint for endpoint in endpoints if service_of(endpoint)] == []


def test_a_setting_extends_the_list(settings):
    settings.PUSH_HOSTS = ["push.example:8443", "*.relay.example"]
    assert service_of("https://push.example:8443/a") == "push.example:8443"
    assert service_of("https://eu.relay.example/a") == "eu.relay.example"
    assert service_of("https://fcm.googleapis.com/a")
    for other in ("push.example", "push.example:84430", "relay.example", "eu.relay.example:1"):
        assert service_of(f"https://{other}/a") is None
