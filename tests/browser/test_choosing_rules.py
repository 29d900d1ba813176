from playwright.async_api import expect

from tests.support.axe import audit

FITS = "document.documentElement.scrollWidth <= 360"


async def test_a_friend_follows_the_hosts_rules_from_the_door_to_how_to_play(server, ana, ben):
    link = await ana.open_room(server)
    await expect(ana.page.get_by_label("Standard", exact=True)).to_be_checked()
    await expect(ana["#house-rules"]).to_be_hidden()
    await ben.page.goto(link)
    await ana.tap(ana.page.get_by_label("Club", exact=True))
    await ana.sees("3 rounds · 1 min a turn", "#open-settings")
    await ben.sees("Plus-minus scoring", "#door")
    assert "rounds=3" in await ben["#how-to-play"].get_attribute("href")
    await ben.press("Take a seat")
    await ben.sees("A joker in hand counts 50", "#differences")
    await ben.sees("not be rated, as it has a guest and house rules.", "#rated-note")
    await expect(ben.page.get_by_label("Family", exact=True)).to_be_disabled()

    await ana.press("Custom")
    await ana.tap(ana.page.get_by_label("40 points"), ana["#open-settings"])
    await expect(ana.page.get_by_label("One round")).not_to_be_checked()
    await ana.tap(ana.page.get_by_label("15 sec"))
    await ana["#rounds"].select_option("7")
    await ben.sees("7 rounds · 15 sec a turn", "#open-settings")
    await expect(ben['[name="preset"]:checked']).to_have_count(0)
    for seated in range(3, 7):
        await ana.tap(ana.button("Add a rival").first)
        await expect(ana["#players .face"]).to_have_count(seated)
    await ben.sees("more than 4 players", "#rated-note")
    assert await ana.page.evaluate(FITS)
    await audit(ana, ben)

    await ben.page.goto(server.url + await ben["#these-rules"].get_attribute("href"))
    await ben.sees("must add up to 40 or more")
    await ben.sees("The match lasts 7 rounds.")

    await ana.page.goto(server.url)
    form = ana['[data-family="tile-rummy"] .play-now']
    await ana.tap(form.locator("summary"), form.get_by_label("5", exact=True))
    await ana.tap(form.get_by_label("45 sec"))
    await form.locator("select").select_option("4")
    await expect(form.locator("[data-summary]")).to_have_text(
        "5 rivals · Medium · 4 rounds · 45 sec"
    )
    await expect(form.locator('[name="target"]:checked')).to_have_count(0)
    assert await ana.page.evaluate(FITS)
    await form.locator("select").select_option("none")
    await expect(form.get_by_label("100")).to_be_checked()
