import asyncio
import gzip
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from django.http import HttpResponseNotFound
from django.templatetags.static import static

from config.assets import content_hash
from config.static_cache import remembering_static_files
from config.static_files import StaticFilesMiddleware, without_comments

SCRIPT = b"export const tiles = 106;\n" * 40


@pytest.fixture
def fetch(rf, settings, tmp_path):
    (tmp_path / "tiles.js").write_bytes(SCRIPT)
    (tmp_path / "felt.png").write_bytes(bytes(1000))
    settings.STATICFILES_DIRS = [tmp_path]
    serve = StaticFilesMiddleware(lambda _: HttpResponseNotFound())

    def fetch(name, method="GET", **headers):
        return serve(rf.generic(method, settings.STATIC_URL + name, headers=headers))

    return fetch


def test_a_script_is_compressed_and_cached_for_good(fetch):
    response = fetch("tiles.js", accept_encoding="gzip, br")
    assert gzip.decompress(response.content) == SCRIPT
    assert int(response["Content-Length"]) == len(response.content) < len(SCRIPT)
    assert response["Content-Type"].startswith("text/javascript")
    assert "immutable" in response["Cache-Control"]
    assert response["Vary"] == "Accept-Encoding"


def test_nothing_is_compressed_unasked_nor_an_image_nor_a_range(fetch):
    assert fetch("tiles.js").content == SCRIPT
    assert fetch("felt.png", accept_encoding="gzip").content == bytes(1000)
    part = fetch("tiles.js", accept_encoding="gzip", range="bytes=7-506")
    assert (part.status_code, part.content) == (206, SCRIPT[7:507])


def test_head_and_conditional_requests_get_no_body(fetch):
    head = fetch("tiles.js", "HEAD")
    assert (head.content, int(head["Content-Length"])) == (b"", len(SCRIPT))
    assert fetch("tiles.js", if_none_match=head["ETag"]).status_code == 304


def test_an_unknown_file_is_left_to_django(fetch):
    assert fetch("missing.js").status_code == 404


def test_the_hash_follows_names_and_content_but_not_dates(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("1")
    first = content_hash(tmp_path)
    file.write_text("2")
    assert content_hash(tmp_path) != first
    file.write_text("1")
    assert content_hash(tmp_path) == first
    file.rename(tmp_path / "b.js")
    assert content_hash(tmp_path) != first


def test_comments_do_not_travel_and_lines_keep_their_numbers(fetch, tmp_path):
    code = b'/**\n * Why.\n */\n  // So.\n  go(/** @type {A} */ (a), "http://b");\n'
    (tmp_path / "tiles.js").write_bytes(code)
    sent = gzip.decompress(fetch("tiles.js", accept_encoding="gzip").content)
    assert sent == b'\n\n\n\ngo((a), "http://b");\n'


async def test_only_a_whole_file_that_exists_is_answered_from_memory(settings):
    asked = []

    async def django(scope, _receive, send):
        asked.append(scope["path"].removeprefix(settings.STATIC_URL))
        await send({"status": 404 if "missing" in scope["path"] else 200})
        await send({"body": str(scope["headers"])})

    serve = remembering_static_files(django)

    async def get(name, *headers):
        sent = asyncio.Queue()
        scope = {"method": "GET", "path": settings.STATIC_URL + name, "headers": headers}
        await serve(scope, None, sent.put)
        return [sent.get_nowait() for _ in range(sent.qsize())]

    gzipped, part = (b"accept-encoding", b"gzip"), (b"range", b"bytes=0-1")
    for request in [("a.js",), ("a.js", gzipped), ("b.js", part), ("missing.js",)]:
        assert await get(*request) == await get(*request)
    assert asked == ["a.js", "a.js", "b.js", "b.js", "missing.js", "missing.js"]


SAME_TOKENS = """
import { readFileSync } from "node:fs";
import { parse } from "espree";
const shape = (code) => JSON.stringify(
  parse(code, { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? undefined : value),
);
const files = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(files.filter(([, a, b]) => shape(a) !== shape(b)).map(([n]) => n)));
"""


@pytest.mark.pure
def test_every_script_means_the_same_without_its_comments():
    root = Path(__file__).parents[2]
    if not (shutil.which("node") and (root / "node_modules/espree").is_dir()):
        pytest.skip("Run `npm install` to get a JavaScript parser.")
    files = [
        (file.name, file.read_text(), without_comments(file.read_bytes()).decode())
        for file in root.glob("static/js/**/*.js")
    ]
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", SAME_TOKENS],
        input=json.dumps(files),
        cwd=root,
        capture_output=True,
        text=True,
        check=True,
    )
    assert len(files) > 50
    assert json.loads(done.stdout) == []


def test_only_pages_carry_a_referrer_policy(client, db):
    assert "Referrer-Policy" not in client.get(static("css/theme.css"))
    assert client.get("/")["Referrer-Policy"] == "same-origin"


def test_a_bundle_is_sent_with_its_imports_and_their_pictures_are_still_found(client):
    address = static("css/games/rumbaroo/bundle.css")
    sent = gzip.decompress(client.get(address, headers={"Accept-Encoding": "gzip"}).content)
    assert b"@import" in client.get(address).content
    assert b"@import" not in sent
    assert f'url("{static("img/kangaroo.svg")}")'.encode() in sent
