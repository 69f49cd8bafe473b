"""How a site's settings change from one start, deploy or import to the next."""

from functools import reduce
from itertools import product

import pytest

from infra.local.settings import after_import
from infra.settings import SettingsError, SiteSettings

INVITED, OPEN = {"sign_up": "invited"}, {"sign_up": "open"}


def after(*starts):
    """Each start finds only what the one before has saved."""
    return reduce(
        lambda site, asked: SiteSettings.from_saved(site.changed(asked).saved), starts, SiteSettings()
    )


@pytest.mark.parametrize(
    ("starts", "sign_up", "guests"),
    [
        ([{}], "open", "everybody"),
        ([INVITED, {}], "invited", "none"),
        ([{"guests": "everybody"}, INVITED], "invited", "none"),
        ([{"guests": "code"}, INVITED], "invited", "code"),
        ([INVITED | {"guests": "code"}, OPEN], "open", "code"),
        ([INVITED, OPEN], "open", "none"),
        ([INVITED, OPEN | {"guests": "everybody"}, {}], "open", "everybody"),
    ],
)
def test_access_is_widened_only_as_far_as_was_asked(starts, sign_up, guests):
    site = after(*starts)
    assert (site.sign_up, site.guests) == (sign_up, guests)


def test_asking_for_every_guest_does_not_open_a_site_that_is_by_invitation():
    with pytest.raises(SettingsError, match="make sign-up open too"):
        after(INVITED, {"guests": "everybody"})


@pytest.mark.parametrize(
    ("starts", "dailies"),
    [
        ([{"language": "de"}, {"language": "fr"}], "fr,en,de,es"),
        ([{"daily_languages": "es,en"}, {"language": "fr"}], "es,en"),
        ([{"daily_languages": "es,en", "language": "fr"}, {"daily_languages": "All"}], "fr,en,de,es"),
    ],
)
def test_the_daily_languages_follow_the_sites_unless_they_were_chosen(starts, dailies):
    assert after(*starts).variables["DAILY_LANGUAGES"] == dailies


def test_what_is_said_is_who_may_play_what_is_unusual_and_what_has_changed():
    before = after({"clean": True, "contact": "Jo", "round_length": "90m"})
    said = before.changed({"clean": False, "contact": " "}).described(before, separator="-")
    assert said.splitlines()[1:] == [
        "  sign-up: open",
        "  guests: everybody",
        "  clean: false (was true)",
        "  contact: none (was Jo)",
        "  round-length: 1h30m",
    ]


def test_an_import_leaves_a_site_as_strict_as_the_stricter_of_the_two():
    guests = ["everybody", "code", "none"]
    sites = [
        after({"sign_up": sign_up, "guests": admitted, "clean": clean})
        for sign_up, admitted, clean in product(("open", "invited"), guests, (False, True))
        if (sign_up, admitted) != ("invited", "everybody")
    ]
    for here, exported in product(sites, sites):
        site = after_import(here, exported)
        for each in (here, exported):
            assert site.sign_up in (each.sign_up, "invited")
            assert guests.index(site.guests) >= guests.index(each.guests)
            assert site.clean >= each.clean


def test_an_import_names_a_site_only_if_nothing_had_been_chosen_there():
    club, named = after({"site_name": "Club"}), after({"site_name": "Ours"})
    assert [after_import(here, club).site_name for here in (None, after({}), named)] == [
        "Club",
        "Club",
        "Ours",
    ]
    assert after_import(after({}), None).sign_up == "open"
