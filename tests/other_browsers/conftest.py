"""Firefox and WebKit, which Playwright can drive only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.servers import Server


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"Put {names[0]} on PATH: see docs/contributing.md.")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with _screen() as display:
        # With no graphics card, compositing in software is slower than none.
        extra = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = WebKitService(path, env=_environment(home) | extra)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number when ready."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _environment(home: Path):
    # Without a session bus to find, the browser would start one that outlives the test.
    return {**os.environ, "HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(tmp_path_factory.mktemp("home")) as running:
        running.set_window_size(1200, 860)
        yield running


@pytest.fixture
def server(driver, tmp_path):
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output()
