"""Turning e-mail on and off, and a page that says when it is hidden."""

import asyncio

from tests.support.axe import audit
from tests.support.browser import query
from tests.support.mail_server import mail_server  # noqa: F401
from tests.support.members import PASSWORD, sign_up
from tests.support.processes import wait_until
from tests.support.servers import Server

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
TOKEN = """
from accounts.models import User
from accounts.notifications import mail
print(mail.unsubscribe_token(User.objects.get()))
"""


async def test_from_no_address_to_mail_and_back(ana, ben, mail_server, tmp_path):  # noqa: F811
    with Server(tmp_path, env={"EMAIL_URL": mail_server.url}) as site:
        await sign_up(ana, "Ana", site)
        await ana.page.goto(f"{site.url}/notifications/")
        await ana.press("Add an address")
        await ana["#id_email"].fill("ana@example.com")
        await ana["#id_password"].fill(PASSWORD)
        await ana.press("Save")
        await ana.sees("A link is on its way")
        await ana.page.goto(f"{site.url}/notifications/")

        await ben.page.goto(mail_server.links()[0])
        await audit(ana, ben)
        await ben.press("Yes, it is mine")
        await ben.sees("is verified")
        await ana.page.reload()
        await ana.sees("You are told by e-mail")

        await ben.page.goto(f"{site.url}/unsubscribe/{site.shell(TOKEN)}/")
        await ben.page.emulate_media(color_scheme="dark")
        await audit(ben)
        await ben.press("Unsubscribe")
        await ben.sees("You are unsubscribed")
        await ana.page.reload()
        await ana.sees("You can be told by e-mail")


async def test_a_room_page_says_when_it_is_hidden(server, ana):
    await ana.open_room(server)
    code = ana.page.url.rstrip("/").rpartition("/")[2]
    sql = """SELECT hidden FROM lobby_lease JOIN lobby_player ON lobby_player.id = player_id
        JOIN lobby_room ON lobby_room.id = room_id WHERE code = ?"""

    def is_noted(hidden):
        wait_until(lambda: query(server, sql, code) == [(hidden,)], "the lease", 20)

    await asyncio.to_thread(is_noted, False)
    for hidden in (True, False):
        await ana.page.evaluate(HIDE, hidden)
        await asyncio.to_thread(is_noted, hidden)
