import re

from playwright.sync_api import Locator, expect

from tests.support.player import Player
from tests.support.server import Server
from tests.web.practising import FinishedRound, Practice
from tests.web.scripted_table import ScriptedTable
from tests.web.tab import Devices, Tab

REVIEW_ROUTE = "**/api/rounds/*/review"


def lesson(tab: Tab, name: str) -> Locator:
    return tab.page.get_by_role("group", name="Lessons").get_by_role("button", name=name)


def test_the_aftermath_offers_the_best_lesson_and_the_board_to_practise(
    devices: Devices, finished: FinishedRound
) -> None:
    best = finished.winner.read(f"/rounds/{finished.id}/review")["lessons"][0]
    tab = devices.open(finished.server.url, finished.winner, f"/rounds/{finished.id}")
    tab.text(f"would have added {best['gain']} points").click()
    expect(tab.page.locator(".coach-detail h3")).to_contain_text("more than the last of your best 50")
    assert tab.path(".coach") == best["words"][0]["path"]

    tab.button("Practise this board").click()
    expect(tab.button("Finish")).to_be_visible()
    assert tab.rows() == "pers/latg/sine/ters"
    expect(tab.score).to_have_text("0")


def test_a_tables_results_have_the_coach_too(devices: Devices, server: Server, player: Player) -> None:
    table = ScriptedTable({player.name: ["plate"], "Easy-Bot": ["plates"]})
    tab = table.finish().show(devices.blank(server.url, player))
    expect(tab.button("Practise this board")).to_be_visible()
    tab.text("would have added").click()
    lesson(tab, "Endings").click()
    expect(tab.page.locator(".coach-words b").first).to_have_text("plating")


def test_a_word_says_why_it_would_have_gained_more_than_its_points(
    devices: Devices, finished: FinishedRound
) -> None:
    tab = devices.blank(finished.server.url, finished.winner)
    tab.rewrite(REVIEW_ROUTE, head_start=1.5)
    settings = finished.winner.read(f"/rounds/{finished.id}")["settings"]
    tab.rewrite(f"**/api/rounds/{finished.id}", settings=settings | {"doubles": True})
    tab.visit(f"/rounds/{finished.id}")
    tab.text("would have added").click()
    expect(tab.page.locator(".coach-detail h3")).to_contain_text(
        "doubled, as nobody else found it · head start \u00d7 1.5"
    )
    lesson(tab, "Heat map").click()
    expect(tab.text("Doubling and head starts are left out.")).to_be_visible()


def test_a_lesson_sets_each_word_against_the_players_own_and_the_heat_map_gives_numbers(
    devices: Devices, finished: FinishedRound, name: str
) -> None:
    practice = Practice(finished, name, "boggle")
    practice.find("plate")
    practice.finish()
    review = practice.read("/review")
    endings = next(each for each in review["lessons"] if each["kind"] == "ending")
    miss = next(each for each in endings["words"] if each["word"] == "plating")
    tab = practice.open(devices)

    expect(lesson(tab, "Endings")).to_contain_text(f"+{endings['gain']}")
    lesson(tab, "Endings").click()
    word = tab.page.get_by_role("button", name=re.compile(r"From your plate to plat ?ing \+5"))
    word.click()
    expect(word.locator("mark")).to_have_text("ing")
    assert tab.path(".coach") == miss["path"]
    definition = practice.player.read("/words/plating")["definitions"][0]
    expect(tab.page.locator(".coach-definition")).to_contain_text(definition)

    lesson(tab, "Heat map").click()
    numbers = tab.page.locator(".heat .square").evaluate_all("all => all.map(each => each.dataset.heat)")
    assert numbers == [f"{heat:,}" for heat in review["heat"]]
    expect(tab.page.locator(".hot-squares li").first).to_contain_text(f"{max(review['heat']):,} points")


def test_a_review_that_fails_can_be_tried_again_and_a_perfect_score_has_no_lesson(
    devices: Devices, finished: FinishedRound, name: str
) -> None:
    practice = Practice(finished, name)
    practice.find(*(each["word"] for each in practice.answers() if each["best"]))
    practice.finish()
    tab = devices.blank(practice.url, practice.player)
    tab.stop_clock()
    tab.page.route(REVIEW_ROUTE, lambda route: route.abort(), times=1)
    tab.visit(f"/practice/{practice.id}")
    tab.button("Try again").click()
    expect(tab.text("No word that you missed would have raised your score.")).to_be_visible()
