from datetime import timedelta

from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.server import ClockedServer
from tests.web.tab import Tab

BANNER = {"text": "Quiz <b>night</b> is on Friday", "posted_at": "2027-01-01T00:00:00Z"}


def test_an_open_page_hears_of_a_banner_and_of_an_early_end(
    tab: Tab, server: ClockedServer, player: Player
) -> None:
    tab.see_board()
    soon = (server.now() + timedelta(seconds=59)).isoformat()
    path = f"**/api/rounds/{player.current_round()['id']}"
    tab.rewrite(path, banner=BANNER)
    tab.rewrite(f"{path}/words", ends_early_at=soon)
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    banner = tab.page.get_by_role("complementary", name="Announcement")
    expect(banner).to_have_text(BANNER["text"])
    tab.enter("plate")
    expect(tab.verdict).to_have_text("This round is being ended early.")
    expect(tab.page.get_by_role("timer")).to_contain_text("0:")
    assert tab.violations() == []
    tab.button("Dismiss the announcement").click()
    with tab.page.expect_request_finished(lambda request: "/api/rounds/" in request.url):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.enter("zzzz")
    expect(tab.verdict).to_contain_text("zzzz")
    expect(banner).to_be_hidden()


def test_anybody_can_read_the_privacy_page_and_its_contact(visitor: Tab) -> None:
    visitor.link("Privacy").click()
    expect(visitor.page.locator("main")).to_contain_text("has not given a way to contact them")
    assert visitor.violations() == []
    config = visitor.page.request.get("/config.json").json() | {"contact": "<i>Jo</i>, jo@example.com."}
    visitor.page.route("**/config.json", lambda route: route.fulfill(json=config))
    visitor.page.reload()
    expect(visitor.page.locator("main")).to_contain_text("<i>Jo</i>, jo@example.com.")
    expect(visitor.link("jo@example.com")).to_have_attribute("href", "mailto:jo@example.com")
