import json
import logging
from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from config.logs import Discreet
from games.models import Heartbeat
from tests.support.processes import wait_until
from tests.support.servers import Server, run_meldhall
from tests.support.services import Redis
from tests.support.visitor import Visitor

HTTPS = {
    "MELDHALL_HTTPS_ONLY": "1",
    "MELDHALL_PUBLIC_URL": "https://play.example.com",
    "MELDHALL_PROXY_COUNT": "1",
}


@pytest.mark.slow
def test_the_deploy_check_is_clean_behind_https(tmp_path):
    check = ("manage", "check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in run_meldhall(tmp_path, *check, env=HTTPS).stdout
    without_proxy = run_meldhall(tmp_path, *check, env={**HTTPS, "MELDHALL_PROXY_COUNT": "0"})
    assert "MELDHALL_PROXY_COUNT" in without_proxy.stderr


@pytest.mark.django_db
def test_pages_allow_no_inline_script_and_believe_no_proxy_by_default(client):
    page = client.get("/", headers={"X-Forwarded-Proto": "https"})
    assert "script-src 'self';" in page["Content-Security-Policy"]
    assert not page.wsgi_request.is_secure()
    assert not settings.SECURE_PROXY_SSL_HEADER


@pytest.mark.parametrize(("age", "status"), [(1, 200), (30, 503)])
async def test_health_reports_the_age_of_the_last_sweep(
    async_client, transactional_db, age, status
):
    await Heartbeat.objects.acreate(pk=1, at=timezone.now() - timedelta(seconds=age))
    response = await async_client.get("/healthz")
    report = response.json()
    assert (response.status_code, report["database"], report["channel_layer"]) == (
        status,
        True,
        True,
    )
    assert report["sweep_age"] >= age


@pytest.mark.slow
def test_health_notices_a_dead_redis(tmp_path, full_stack_env):
    with Redis() as redis:
        env = {**full_stack_env, "REDIS_URL": redis.new_database()}
        server = Server(tmp_path, "web", env=env)
        server.start()
        try:
            wait_until(
                lambda: json.loads(Visitor(server).get("/healthz").body)["channel_layer"], "an echo"
            )
            redis.stop()
            reply = Visitor(server).get("/healthz")
        finally:
            server.stop()
    report = json.loads(reply.body)
    assert (reply.status, report["database"], report["channel_layer"]) == (503, True, False)


def test_an_error_that_quotes_a_hand_or_a_seed_is_logged_without_them():
    error = KeyError({"hands": [["R13", "J", "B-didge"]], "seed": "ab" * 32, "text": '["Y7"]'})
    record = logging.makeLogRecord({"msg": "Room 7", "exc_info": (KeyError, error, None)})
    assert Discreet().format(record) == (
        "Room 7\nKeyError: {'hands': [['?', '?', '?']], 'seed': '?', 'text': '[\"?\"]'}"
    )
