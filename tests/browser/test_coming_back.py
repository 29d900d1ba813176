from playwright.async_api import expect

from tests.support.browser import PHONE, Person, sit_down
from tests.support.positions import tiles
from tests.support.servers import Server

POSITION = {"hands": [tiles("R9 R10 R11 B1 B5"), tiles("G1 G2 G3")], "pool": tiles("Y1 Y2 Y3")}


def forget_connection_errors(*people):
    for someone in people:
        someone.problems = [text for text in someone.problems if "WebSocket" not in text]


async def test_a_move_made_while_the_server_is_dead_is_sent_when_it_is_back(tmp_path, ana, ben):
    with Server(tmp_path) as server:
        await sit_down(server, [ana, ben], POSITION)
        server.kill()
        await ana.sees("Reconnecting…")
        await ana.lay_out("R9", "R10", "R11")
        await ana.press("Confirm")
        await ana.sees("Sending…", "#whose-turn")
        server.start()
        await ben.has_the_turn()
        assert await ben.table() == "R9 R10 R11"
        await ana.waits_for("Ben")
        await expect(ana["#banners"]).to_be_empty()
        for someone in (ana, ben):
            await someone.page.close()
    forget_connection_errors(ana, ben)


async def test_a_socket_that_only_looks_open_is_replaced_and_the_move_counts_once(server, ana, ben):
    lines = []

    def wire(page_side):
        # The first line goes deaf after carrying the move, as a sleeping phone's does.
        server_side, is_first = page_side.connect_to_server(), not lines
        lines.append([])

        def up(frame):
            lines[-1].append(frame)
            server_side.send(frame)

        page_side.on_message(up)
        server_side.on_message(lambda frame: (is_first and lines[0]) or page_side.send(frame))

    await sit_down(server, [ana, ben], POSITION)
    await ana.page.route_web_socket("**/ws/**", wire)
    await ana.page.reload()
    await ana.press("Draw")
    await ana.sees("Sending…", "#whose-turn")
    await ana.sees("You drew yellow 1", "#news")
    await ana.waits_for("Ben")
    assert lines[1][0] == lines[0][0]
    await ben.sees("2", "#pool")


async def test_a_second_tab_has_the_same_seat_and_follows_the_first(server, ana, ben):
    link = await sit_down(server, [ana, ben], POSITION)
    tab = Person(await ana.page.context.new_page(), touch=True)
    await tab.page.goto(link)
    await tab.press("Draw")
    await ana.sees("You drew yellow 1", "#news")
    await tab.sees("You drew yellow 1", "#news")
    assert await tab.rack() == await ana.rack()


async def test_a_guest_continues_on_another_device(server, person, ana, ben):
    await sit_down(server, [ben, ana], POSITION)
    phone = await person(PHONE)
    await phone.page.goto(await ben.get_device_link())
    await phone.press("Continue here")
    await phone.has_the_turn()
    assert await phone.rack() == list(POSITION["hands"][0])


async def test_a_guest_who_lost_their_cookie_gets_their_seat_back(server, person, ana, ben):
    link = await sit_down(server, [ana, ben], POSITION)
    await ana.page.close()
    await ben.sees("away", '[data-seat="0"]')
    phone = await person(PHONE)
    await phone.page.goto(link)
    await phone.press("That’s me")
    await ben.press("Not them")
    await phone.sees("Nobody agreed")
    await phone.press("That’s me")
    await ben.press("Let them in")
    await phone.has_the_turn()
    assert await phone.rack() == list(POSITION["hands"][0])
