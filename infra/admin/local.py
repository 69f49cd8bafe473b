"""A local data folder as an installation."""

import json

from functions import wiring
from infra.admin.installation import Installation
from infra.admin.switches import FolderSwitches
from infra.catalogue import CLOSE_ROUND, GENERATE_BOARD
from infra.local.cognito.accounts import Account, Users, hash_new_password, new_temporary_password
from infra.local.cognito.tokens import POOL_ID
from infra.local.data_folder import DataFolder
from shared.backup.store import Backup


def local(folder: DataFolder) -> Installation:
    """Call this inside the folder's local stack."""
    items = wiring.items()
    return Installation(
        items=items,
        backup=Backup(items),
        roster=FolderRoster(folder),
        switches=FolderSwitches(folder),
        cognito=wiring.client("cognito-idp"),
        pool_id=POOL_ID,
        lambdas=wiring.client("lambda"),
        close_round_function=CLOSE_ROUND.name,
        generate_board_function=GENERATE_BOARD.name,
    )


class FolderRoster:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def export(self) -> list[str]:
        return [account.model_dump_json() for account in Users(self._folder).all()]

    def restore(self, accounts: list[str]) -> list[str]:
        """An account from AWS has no password. Its owner gets in by "forgot password", or as before."""
        here, taken = Users(self._folder), []
        unknown = {"status": "CONFIRMED", "password_hash": hash_new_password(new_temporary_password())}
        for saved in map(json.loads, accounts):
            holder = here.find(saved["name"])
            if holder and holder.sub != saved["sub"]:
                taken.append(saved["name"])
            else:
                here.restore(Account.model_validate((holder.model_dump() if holder else unknown) | saved))
        return taken
