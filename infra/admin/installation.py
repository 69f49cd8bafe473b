"""One running Goggle, by the parts that an operator's commands use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from pydantic import BaseModel

from infra.admin.errors import AdminError
from infra.admin.switches import Switches
from shared.backup.store import Backup
from shared.storage.items import Items

if TYPE_CHECKING:
    from mypy_boto3_cognito_idp import CognitoIdentityProviderClient
    from mypy_boto3_lambda import LambdaClient


class Roster(Protocol):
    """The accounts, each as JSON with at least a `name` and a `sub`."""

    def export(self) -> list[str]: ...

    def restore(self, accounts: list[str]) -> list[str]:
        """Returns the names of those that could not be brought back."""
        ...


@dataclass(frozen=True)
class Installation:
    items: Items
    backup: Backup
    roster: Roster
    switches: Switches
    cognito: CognitoIdentityProviderClient
    pool_id: str
    lambdas: LambdaClient
    close_round_function: str
    generate_board_function: str

    def invoke(self, function: str, asked: BaseModel) -> None:
        reply = self.lambdas.invoke(FunctionName=function, Payload=asked.model_dump_json())
        if "FunctionError" in reply:
            raise AdminError(f"{function} failed: {reply['Payload'].read().decode()[:500]}")
