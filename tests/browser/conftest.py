from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.browser import DESKTOP, PHONE, Person
from tests.support.chromium import CHROMIUM, HOW_TO_GET_IT
from tests.support.servers import Server

HERE = Path(__file__).parent
# A name that is not "localhost" makes pages as insecure as they are on a home network.
LAN_HOST = "meldhall.lan"

expect.set_options(timeout=15_000)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)
    item.add_marker(pytest.mark.slow)
    item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    if not CHROMIUM:
        pytest.skip(HOW_TO_GET_IT)
    async with async_playwright() as playwright:
        arguments = [
            "--no-proxy-server",
            "--disable-gpu",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        ]
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    env = {"MELDHALL_ALLOWED_HOSTS": LAN_HOST}
    with Server(tmp_path_factory.mktemp("site"), env=env) as running:
        running.url = running.url.replace("127.0.0.1", LAN_HOST)
        yield running
    assert "Traceback" not in running.output()


@pytest_asyncio.fixture(loop_scope="session")
async def person(chromium):
    """Makes people, each with a browser of their own. None may meet an error or another host."""
    people = []

    async def arrive(device=DESKTOP, **options):
        # In another zone than the server's, a puzzle's page may reload itself.
        usual = {"reduced_motion": "reduce", "timezone_id": "UTC"}
        context = await chromium.new_context(**device, **(usual | options))
        context.set_default_timeout(15_000)
        people.append(Person(await context.new_page(), touch=device.get("has_touch", False)))
        return people[-1]

    yield arrive
    for someone in people:
        await someone.page.context.close()
    assert [problem for someone in people for problem in someone.problems] == []


@pytest_asyncio.fixture(loop_scope="session")
async def ana(person):
    return await person(PHONE)


@pytest_asyncio.fixture(loop_scope="session")
async def ben(person):
    return await person(DESKTOP)
