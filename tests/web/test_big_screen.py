"""A table on a TV."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.player import PASSWORD, Player, ok
from tests.support.server import ClockedServer, Server
from tests.web.clock import Clock
from tests.web.scripted_table import ScriptedTable, solution
from tests.web.tab import PHONE, Devices, Tab, address_of
from tests.web.test_every_screen import check
from tests.web.test_matches import see_result, short_words

TV = {"viewport": {"width": 1920, "height": 1080}}
FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const part of document.querySelectorAll(".tv :is(li, h1, .qr, .code, .board, .button)")) {
    const {top, bottom, right} = part.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight || right > innerWidth) faults.push(`off: ${part.textContent}`);
  }
  for (const name of document.querySelectorAll(".tv .who-name")) {
    if (name.scrollWidth > name.clientWidth) faults.push(`cut: ${name.textContent}`);
    if (parseFloat(getComputedStyle(name).fontSize) < 24) faults.push(`small: ${name.textContent}`);
  }
  return faults;
}"""


def names(tv: Tab):
    return tv.page.locator(".crowd .who-name")


def test_an_evening_with_a_big_screen_and_three_phones_that_have_no_account(
    devices: Devices, household: ClockedServer
) -> None:
    clock, address = Clock(household, devices), address_of(household)
    mum, zoe, other_mum = phones = [devices.blank(address, **PHONE) for _ in range(3)]
    mum.visit("/boggle")
    mum.give_name("Mum", "Play")
    mum.text("Settings and house rules").click()
    mum.submit("Invite friends", seconds="120")
    mum.button("Put it on a big screen").click()
    expect(mum.dialog).to_be_visible()
    where, code = mum.dialog.locator("b").all_inner_texts()
    mum.button("Close").click()

    tv = devices.blank(address, reduced_motion="no-preference", **TV)
    tv.page.goto(f"http://{where}")
    tv.submit("Join", table_code=code.lower())
    expect(tv.button("Show the table")).to_be_focused()
    tv.page.keyboard.press("Enter")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    for phone, name in ((zoe, "Zoë"), (other_mum, "Mum")):
        phone.page.goto(f"http://{tv.page.locator('.table-address').inner_text()}")
        phone.give_name(name)
        expect(phone.text("Waiting for Mum")).to_be_visible()
    clock.skip(2)
    expect(names(tv)).to_have_text([re.compile(r"Mum \(mum\d+\)"), "Zoë", "Mum"])

    mum.button("Start the match").click()
    clock.skip_countdown(mum)
    shared, *own = short_words(zoe)[:4]
    zoe.enter(shared, *own[:2])
    mum.see_board()
    mum.enter(shared, own[2])
    expect(mum.listed).to_have_count(2)
    clock.skip(2)
    expect(tv.page.locator(".crowd b")).to_have_text(["3 words", "2 words", "0 words"])
    tv.page.reload()
    expect(names(tv).first).to_have_text("Zoë")
    tv.stop_clock()
    clock.end_round(120)
    tv.wake()
    expect(tv.heading).to_contain_text("The reveal")
    tv.page.clock.run_for(500)
    expect(tv.page.locator(".struck s")).to_have_text([shared])
    tv.button("Skip to the results").click()
    tv.page.clock.resume()
    see_result(tv, "Zoë wins the match")
    expect(tv.page.locator(".podium li")).to_have_text(["Zoë Rank 1 2 points", "Mum Rank 2 1 point"])

    see_result(zoe, "You win the match!")
    zoe.link("Keep this account").click()
    zoe.submit("Keep this account", password=PASSWORD)
    zoe.link("Carry on").click()
    see_result(zoe, "You win the match!")

    latecomer = devices.open(address, path=f"/boggle/{code}", **PHONE)
    latecomer.give_name("Gran")
    expect(latecomer.page.get_by_label("Invite link")).to_be_visible()

    mum.button("Rematch").click()
    expect(mum.button("Start the rematch")).to_be_visible()
    clock.skip(4)
    expect(tv.text("4 players · Zoë won the last match")).to_be_visible()
    mum.button("Start the rematch").click()
    clock.skip_countdown(mum)
    other_mum.enter(short_words(other_mum)[0])
    expect(other_mum.listed).to_have_count(1)
    clock.end_round(120)
    expect(tv.heading).to_contain_text("The reveal")
    tv.page.reload()
    for screen in (tv, *phones[:2]):
        expect(screen.heading).to_contain_text(re.compile(r"Mum \(mum\d+\) wins the match"))

    (entry,) = household.sign_in("zoe").read("/players/zoe/history")["entries"]
    assert entry["match"]["winners"] == ["zoe"]


def test_a_hosts_second_window_keeps_their_seat_and_can_start_the_match(
    clock: Clock, devices: Devices, server: Server, player: Player
) -> None:
    code = ok(player.post("/tables", {}))["code"]
    laptop = devices.open(server.url, player, f"/boggle/{code}")
    laptop.button("Put it on a big screen").click()
    with laptop.page.context.expect_page() as opened:
        laptop.button("Open in a new window").click()
    tv = Tab(opened.value)
    expect(tv.text("Only this computer can join")).to_be_visible()
    tv.button("Start the match").click()
    clock.skip_countdown(tv)
    word = short_words(laptop)[0]
    laptop.enter(word)
    expect(laptop.listed).to_have_count(1)
    clock.skip(2)
    expect(tv.page.locator(".crowd li")).to_have_text(f"Rank 1{player.name} 1 word")
    tv.link("Leave the big screen").click()
    expect(tv.listed).to_have_text([word])


def test_an_account_that_opens_the_big_screen_takes_no_seat(
    devices: Devices, server: Server, player: Player
) -> None:
    code = ok(player.post("/tables", {}))["code"]
    viewer = server.sign_up("viewer")
    tv = devices.open(server.url, viewer, f"/tv/{code}", **TV)
    expect(names(tv)).to_have_text([player.name])
    ok(viewer.request("DELETE", f"/tables/{code}/players/viewer"))
    tv.button("Join again").click()
    expect(names(tv)).to_have_text([player.name])
    assert [each["name"] for each in player.read(f"/tables/{code}")["watchers"]] == ["viewer"]


def test_a_players_own_big_screen_shows_no_word_before_the_buzzer_and_calls_nobody_you(
    devices: Devices, server: Server, player: Player
) -> None:
    table = ScriptedTable({player.name: ["plastering", "strangers"], "Easy-Bot": ["pat"]}).start()
    tv = table.show(devices.blank(server.url, player, **TV), "tv")
    expect(tv.page.locator(".crowd b")).to_have_text(["2 words", "1 word"])
    assert not re.search("plastering|strangers|data-step", tv.page.content())
    table.finish()
    tv.wake()
    see_result(tv, f"{player.name} wins the match")
    tv.link("Leave the big screen").click()
    see_result(tv, "You win the match!")


@pytest.mark.parametrize(("size", "theme"), [(3, "light"), (30, "dark")])
def test_every_name_can_be_read_at_every_stage_with_no_scrolling(
    devices: Devices, household: Server, name: str, size: int, theme: str
) -> None:
    words = sorted(solution().words)
    handles = [name, *(f"pupil{number}" for number in range(1, size))]
    table = ScriptedTable(
        {handle: words[30 * place : 30 * place + place + 1] for place, handle in enumerate(handles)},
        display_names={"pupil1": "Anna-Magdalena"},
    )
    tv = devices.blank(household.url, household.sign_up(name), color_scheme=theme, **TV)

    def see(selector: str) -> None:
        tv.wake()
        expect(tv.page.locator(selector)).to_be_visible()
        check(tv)
        assert tv.page.evaluate(FAULTS) == []

    table.show(tv, "tv")
    see(".qr svg")
    expect(names(tv)).to_have_count(size)
    table.starts_at = datetime.now(UTC) + timedelta(minutes=10)
    see(".shaker")
    table.start()
    see(".tv-round")
    expect(names(tv)).to_have_count(size)
    table.finish()
    see(".podium")
    expect(tv.page.locator(".podium li")).to_have_count(3)
    expect(names(tv)).to_have_count(0 if size == 3 else size)
