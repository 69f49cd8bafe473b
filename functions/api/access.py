"""Who may make a call, beyond having a token."""

from functions.api.errors import ApiError
from functions.api.rounds import no_such_round
from functions.wiring import clock, items
from shared.accounts.deletions import DeletedAccounts
from shared.game.standings import Player
from shared.rounds.kinds import KINDS
from shared.rounds.model import Round


def require_reader(round_: Round, player: Player) -> None:
    """A private round does not exist for those who may not read it."""
    kind = KINDS[round_.kind]
    if kind.is_private:
        require_account(player)
    if not kind.may_read(items(), round_, player, clock()):
        raise no_such_round()


def require_account(player: Player) -> None:
    """A token outlives its account by up to an hour. This costs a read, so most words do without."""
    if DeletedAccounts(items()).has(player.id):
        raise ApiError(401, "account_deleted", "This account has been deleted.")
