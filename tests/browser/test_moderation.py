from playwright.async_api import expect

from tests.support.browser import sit_down
from tests.support.members import PASSWORD

APPOINT = f"""
from accounts.models import User
from lobby.moderation import moderators
moderators.appoint(User.objects.create_user("mo", "", {PASSWORD!r}, display_name="Mo"))
"""
INSULT = "<b>You smell</b>"


async def follow(person, name):
    await person.tap(person["#content"].get_by_role("link", name=name, exact=True))


async def act(moderator, action, reason):
    await follow(moderator, action)
    await moderator["#id_reason"].fill(reason)
    await moderator.press("Confirm")
    await moderator.sees(f"Done: {action}")


async def test_a_reported_message_is_hidden_and_its_author_banned_on_open_pages(server, person):
    assert "meldhall manage createsuperuser" in server.output()
    server.shell(APPOINT)
    ana, ben, mo = [await person() for _ in range(3)]
    await sit_down(server, [ana, ben])
    await ana.page.evaluate("window.neverReloaded = true")
    for player in (ana, ben):
        await player.tap(player["#open-chat"])
    await ben["#say-text"].fill(INSULT)
    await ben["#say-text"].press("Enter")
    await ana.sees(INSULT, "#messages")
    await ana.press("Report this message from Ben", "Send the report")

    await mo.page.goto(f"{server.url}/admin/")
    await mo["#id_login"].fill("Mo")
    await mo["#id_password"].fill(PASSWORD)
    await mo.press("Sign in")
    await mo.tap(mo[".queue a"])
    await mo.tap(
        mo["#result_list tbody tr"].filter(has_text=INSULT).get_by_role("link", name="Ben")
    )
    await act(mo, "Hide the message", "Insult")
    for player in (ana, ben):
        await player.sees("A moderator hid a message.", "#messages")
        await expect(player["#messages"]).not_to_contain_text(INSULT)

    await act(mo, "Ban", "Insulting others")
    await ben.sees("You cannot play here")
    await ben.sees("Insulting others")
    await ana.sees("A moderator removed someone from the room.", "#messages")
    assert await ana.page.evaluate("window.neverReloaded")
    await act(mo, "Resolve", "Banned")
