import asyncio
import threading

from lobby.upkeep import cleanup, sweep


async def test_stopping_lets_the_sweep_that_is_under_way_finish(monkeypatch, transactional_db):
    begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(sweep, "sweep", lambda: (begun.set(), may_end.wait()))
    monkeypatch.setattr(cleanup, "clean_up", lambda: None)
    sweeping = asyncio.create_task(sweep.sweep_forever())
    await asyncio.to_thread(begun.wait)
    sweeping.cancel()
    stopped, _ = await asyncio.wait([sweeping], timeout=0.1)
    may_end.set()
    await asyncio.wait([sweeping])
    assert (stopped, sweeping.cancelled()) == (set(), True)
