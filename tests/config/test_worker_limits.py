"""Messages do not pile up without a worker, and no task keeps one for ever."""

import json
import subprocess
import sys
import threading
from collections import Counter

import psutil
import pytest
import redis
from celery.exceptions import TimeLimitExceeded
from django.contrib.auth.models import Group
from django.db import connection, transaction

from games.workers.queues import MOST_WAITING
from games.workers.time_limits import run_within
from tests.support.processes import wait_until
from tests.support.servers import Server, environment

SEND_WITH_NO_WORKER = """
import django
from config.celery import app
django.setup()
from games import rival_turns

app.send_task("meldhall.sweep")  # As an earlier release left them.
app.send_task("meldhall.sweep")
scheduler = app.Beat(app=app).Service(app, scheduler_cls=app.conf.beat_scheduler).scheduler
for _ in range(20):
    for entry in scheduler.schedule.values():
        scheduler.apply_entry(entry)
for number in range(1010):
    rival_turns._hand_off("match", 1, number)
"""

STUCK_ON_THE_THREAD_POOL = """
import threading
from config.celery import app

@app.task(name="stuck", time_limit=0.2)
def stuck():
    threading.Event().wait()

@app.task(name="next")
def following():
    print("The next task ran.", flush=True)

stuck.delay()
following.delay()
app.start(["--quiet", "worker", "--pool=threads", "--concurrency=1", "--without-mingle"])
"""

ENDLESS_QUERY = (
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000000)"
    " SELECT count(*) FROM n"
)


@pytest.mark.slow
def test_queues_stay_short_with_no_worker(tmp_path, full_stack_env):
    env = environment(tmp_path, full_stack_env)
    subprocess.run([sys.executable, "-c", SEND_WITH_NO_WORKER], env=env, check=True, timeout=120)
    with redis.Redis.from_url(env["REDIS_URL"]) as client:
        waiting = [json.loads(text)["headers"] for text in client.lrange("meldhall", 0, -1)]
        assert Counter(m["task"] for m in waiting) == {"meldhall.sweep": 1, "meldhall.clean_up": 1}
        assert client.llen("meldhall-timers") == 1
        assert client.llen("meldhall-rivals") == MOST_WAITING
        assert "1009" in json.loads(client.lindex("meldhall-rivals", 0))["headers"]["argsrepr"]


@pytest.mark.slow
def test_a_thread_pool_worker_gives_up_a_stuck_task(tmp_path, full_stack_env):
    log, command = tmp_path / "log", [sys.executable, "-c", STUCK_ON_THE_THREAD_POOL]
    env = environment(tmp_path, full_stack_env)
    with (
        log.open("w") as file,
        subprocess.Popen(command, env=env, stdout=file, stderr=file) as worker,
    ):
        try:
            wait_until(lambda: "The next task ran." in log.read_text(), "the next task")
        finally:
            worker.kill()
    assert "TimeLimitExceeded" in log.read_text()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It finds that part by its forked pool.")
def test_a_worker_stops_whole_when_its_rivals_part_dies(tmp_path, full_stack_env):
    with Server(tmp_path, "worker", env=full_stack_env) as server:
        main = psutil.Process(server.process.pid)
        wait_until(lambda: any(child.children() for child in main.children()), "the rivals' pool")
        rivals = next(child for child in main.children() if child.children())
        rivals.suspend()  # Or it would replace its pool.
        for process in (*rivals.children(), rivals):
            process.kill()
        assert server.process.wait(60) == 1
    assert "The rivals' worker ended" in server.output()


def test_work_within_its_limit_returns_or_raises():
    assert run_within(60, lambda: 7) == 7
    with pytest.raises(ZeroDivisionError):
        run_within(60, lambda: 1 / 0)


def spin():
    for _ in range(10**10):
        pass


def query():
    with connection.cursor() as cursor:
        cursor.execute(ENDLESS_QUERY)


@pytest.mark.parametrize("stick", [spin, query])
def test_late_work_is_stopped_and_rolled_back(transactional_db, stick):
    threads = []

    def work():
        threads.append(threading.current_thread())
        with transaction.atomic():
            Group.objects.create(name="Half done")
            stick()

    with pytest.raises(TimeLimitExceeded):
        run_within(0.5, work)
    wait_until(lambda: not any(thread.is_alive() for thread in threads), "the work to stop", 20)
    Group.objects.create(name="Half done")  # Neither its row nor its lock is left.
