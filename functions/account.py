"""account: a player's name and own data, and the words that they suggest."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from pydantic import BaseModel, Field

from functions import orders
from functions.api.access import require_account
from functions.api.account_view import AccountView
from functions.api.banner import WithBanner, posted_banner
from functions.api.challenge_news import ChallengeNews, challenge_news
from functions.api.history import PlayedRound, one_page, round_cursor
from functions.api.known_rounds import find_solution
from functions.api.languages import LanguageCode
from functions.api.personal_view import PersonalView
from functions.api.quotas import DOWNLOAD_PAGES, RENAMES, spend
from functions.api.refusal import ApiError
from functions.api.router import Body, Call, Router
from functions.api.sign_ins import require_sign_in
from functions.api.typed_names import MOST_TYPED, checked_display_name
from functions.wiring import clock, items
from shared.engine.daily_play import Calendar, words_by_date
from shared.engine.erasing import ask_to_erase
from shared.engine.guests import note_visit
from shared.engine.kinds import KINDS
from shared.engine.seating import tables_of
from shared.engine.table_names import rename
from shared.engine.taking_part import running_rounds
from shared.game.daily_calendar import WESTMOST, date_at, streak_of
from shared.game.language import Language
from shared.game.languages import ENGLISH, LANGUAGES
from shared.game.members import Status
from shared.game.personal_records import MatchStats
from shared.game.rating import Rating, RatingChange
from shared.game.round import Round
from shared.game.standings import Player
from shared.game.words import MAX_TYPED_LENGTH
from shared.lexicon.words import word_graph
from shared.store.accounts import Accounts
from shared.store.bans import Bans
from shared.store.challenges import Challenges
from shared.store.departures import DeletedAccounts
from shared.store.histories import Histories, cursor_of
from shared.store.parts import Memberships
from shared.store.quotas import Quotas
from shared.store.ratings import Ratings
from shared.store.results import Results, ResultsVersion
from shared.store.rounds import Rounds
from shared.store.sheets import OwnSheet, Sheets
from shared.store.showings import Showings
from shared.store.suggestions import Suggested, Suggestion, Suggestions
from shared.store.word_edits import EditedWords

router = Router()
handler = router.handle

SUGGESTIONS_A_DAY = 20
_SUGGESTIONS_REMEMBERED = 200
_SHORTEST_WORD = 3


class AccountWithNews(WithBanner, AccountView):
    challenges: list[ChallengeNews] = Field(
        default=[],
        exclude_if=lambda news: not news,
        description="One for each person who has played, in up to five challenges. Left out if empty.",
    )


@router.route("GET /api/account")
def fetch_account(call: Call) -> AccountWithNews:
    """Who the caller is. Asking also counts as a visit, which keeps a guest from being erased."""
    require_account(call.player)
    account = AccountView.of(call.player, note_visit(items(), call.player, clock()))
    return AccountWithNews(
        **account.model_dump(), banner=posted_banner(), challenges=challenge_news(call.player)
    )


class NewName(Body):
    display_name: str = Field(max_length=MOST_TYPED, description="1 to 20 characters in any script.")


@router.route("PUT /api/account/name", refusals=(403, 429))
def change_name(call: Call, body: NewName) -> AccountView:
    """Change the name that screens show, on past results too. The handle stays."""
    require_account(call.player)
    at_clean_table = any(table.is_clean for table in tables_of(items(), call.player, clock()))
    name = checked_display_name(body.display_name, at_clean_table=at_clean_table)
    spend(call.player, RENAMES)
    rename(items(), call.player, name, clock())
    return AccountView.of(call.player, Accounts(items()).get(call.player))


class OwnRound(PlayedRound):
    words: list[str]


class OwnStreak(BaseModel):
    current: int
    longest: int
    dates: list[date] = Field(description="Those that count towards a streak.")
    gave_up: list[date]

    @classmethod
    def of(cls, player: Player, language: Language) -> "OwnStreak":
        calendar = Calendar(items(), find_solution, player, now=clock(), language=language)
        days = calendar.days()
        dates = [day for day, each in days.items() if each.on_time]
        streak = streak_of(set(dates), today=date_at(clock(), WESTMOST))
        gave_up = [day for day, each in days.items() if each.gave_up]
        return cls(current=streak.current, longest=streak.longest, dates=dates, gave_up=gave_up)


class OwnActivity(BaseModel):
    last_visit: datetime | None = Field(description="A guest's, to within a day.")
    banned: bool
    tables: dict[str, Status] = Field(description="By code, every table and league that is remembered.")
    challenges: list[str] = Field(description="The codes of those that the caller started or was sent.")
    rating_steps: dict[str, RatingChange] = Field(
        description="What each match did, by the id of its first round."
    )
    matches: list[MatchStats] = Field(description="What each gave to the personal records.")
    counts: dict[date, dict[str, int]] = Field(description="How much of each quota was used.")

    @classmethod
    def of(cls, player: Player) -> "OwnActivity":
        guest, parts = Accounts(items()).guest(player.id), Memberships(items())
        return cls(
            last_visit=guest.seen_at if guest else None,
            banned=Bans(items()).has(player.id),
            tables=dict(parts.at_tables(player.id, parts.codes_of(player.id))),
            challenges=Challenges(items()).codes_of(player),
            rating_steps=Ratings(items()).steps(player.id),
            matches=list(Showings(items()).by_place(player.id).values()),
            counts=Quotas(items()).counted(player.id),
        )


class OwnData(AccountView):
    id: str
    rating: Rating
    personal: PersonalView
    tables: list[str]
    suggestions: list[Suggestion]
    running: dict[str, list[str]] = Field(description="The words found so far in open rounds, by round id.")
    practice: dict[str, list[str]] = Field(
        description="Likewise for the practice boards that are still kept."
    )
    daily: dict[date, list[str]] = Field(
        description="The words on each English daily board. On the first page only."
    )
    other_dailies: dict[str, dict[date, list[str]]] = Field(description="Likewise, for each other language.")
    streaks: dict[str, OwnStreak] = Field(
        description="On the daily boards, by language. On the first page only."
    )
    activity: OwnActivity | None = Field(description="On the first page only.")
    challenges: dict[str, dict[str, int]] = Field(
        description="By code, the words found in each challenge that is still kept, with the second of each."
    )
    rounds: list[OwnRound] = Field(description="Newest first, 20 a page. The rest is the same on each page.")
    next: str | None


@router.route("GET /api/account/data", query=("cursor",), refusals=(400, 429))
def download_own_data(call: Call) -> OwnData:
    """What the game holds about the caller. The e-mail address is Cognito's: ask its GetUser."""
    player = call.player
    require_account(player)
    spend(player, DOWNLOAD_PAGES)
    history = Histories(items()).newest(player.id, at_tables=True, before=round_cursor(call))
    page, following = one_page(history, cursor_of)
    results = Results(items()).of_player_in_each(
        [ResultsVersion(e.round_id, e.shards, e.edition) for e in page], player
    )
    own = Rounds(items()).get_many(Memberships(items()).own_rounds(player.id))
    sheets = dict(zip(own, Sheets(items()).get_in_each([each.id for each in own], 1, player), strict=True))
    running = {each: Sheets(items()).get(each, player) for each in running_rounds(items(), player, clock())}
    is_first_page = not call.query.get("cursor")
    dailies = words_by_date(items(), player) if is_first_page else {}
    return OwnData(
        **AccountView.of(player, Accounts(items()).get(player)).model_dump(),
        id=player.id,
        rating=Ratings(items()).rating(player.id),
        personal=PersonalView.of(player),
        tables=[table.code for table in tables_of(items(), player, clock())],
        suggestions=list(Suggestions(items()).of_player(player.id)),
        running=_words_in(running),
        practice=_words_in({each: sheet for each, sheet in sheets.items() if not each.challenge}),
        challenges={
            each.challenge: dict(sheet.seconds)
            for each, sheet in sheets.items()
            if each.challenge and sheet.words
        },
        streaks={code: OwnStreak.of(player, LANGUAGES[code]) for code in dailies},
        activity=OwnActivity.of(player) if is_first_page else None,
        daily=dailies.pop(ENGLISH.code, {}),
        other_dailies=dailies,
        rounds=[
            OwnRound(**played.model_dump(), words=list(result.words if result else ()))
            for played, result in zip(PlayedRound.all_of(page, player), results, strict=True)
        ],
        next=following,
    )


def _words_in(sheets: Mapping[Round, OwnSheet]) -> dict[str, list[str]]:
    """For those of the rounds in which the player may play, or has played."""
    return {
        round_.id: sorted(sheet.words)
        for round_, sheet in sheets.items()
        if sheet.words or sheet.seated or not KINDS[round_.kind].needs_seat
    }


class Deleted(BaseModel):
    shown_as: str = Field(description="The name that past results now carry.")


@router.route("DELETE /api/account")
def delete_account(call: Call) -> Deleted:
    """Delete the caller's account, for good. Past results stay, under a name that says nothing."""
    try:
        require_sign_in(call)
    except ApiError:
        # The deletion itself ends the sign-in, and its reply may have been lost.
        if not DeletedAccounts(items()).has(call.player.id):
            raise
    ask_to_erase(items(), call.player, clock())
    orders.erase_players()
    return Deleted(shown_as=call.player.anonymous.name)


class NewSuggestion(Body):
    word: str = Field(max_length=MAX_TYPED_LENGTH)
    language: LanguageCode = ENGLISH.code


class Noted(BaseModel):
    word: str


@router.route("POST /api/suggestions", refusals=(409,))
def suggest_word(call: Call, body: NewSuggestion) -> Noted:
    """Ask the operator to add a word. Asking again changes nothing, and is refused once it is turned down."""
    require_account(call.player)
    language = LANGUAGES[body.language]
    word, now = language.normalise(body.word), clock()
    if not language.spells(word) or not _SHORTEST_WORD <= len(word) <= MAX_TYPED_LENGTH:
        said = f"A word is {_SHORTEST_WORD} to {MAX_TYPED_LENGTH} letters, and nothing else."
        raise ApiError(400, "bad_request", said)
    edits = EditedWords(items()).get(language).value
    if (word in word_graph(language) or word in edits.added) and word not in edits.barred:
        raise ApiError(409, "already_a_word", "The game accepts that word on new boards already.")

    def with_word(before: Suggested) -> Suggested:
        if any((each.word, each.language) == (word, language.code) for each in before):
            return before
        if sum(now - each.at < timedelta(days=1) for each in before) >= SUGGESTIONS_A_DAY:
            raise ApiError(
                409,
                "too_many_suggestions",
                f"You can suggest {SUGGESTIONS_A_DAY} words a day.",
                values={"most": SUGGESTIONS_A_DAY},
            )
        return (*before, Suggestion(word, now, language.code))[-_SUGGESTIONS_REMEMBERED:]

    before = Suggestions(items()).of_player(call.player.id)
    if with_word(before) != before:
        Suggestions(items()).count(word, language)
        Suggestions(items()).change_players(call.player.id, with_word)
    elif not Suggestions(items()).is_waiting(word, language):
        raise ApiError(409, "turned_down", "You suggested that before, and it was turned down.")
    return Noted(word=word)
