"""A link's code signs its guest in once, in another browser.

A sign-out goes straight to Cognito, and the game does not hear of it. So a link carries the access token that
asked for it, by which Cognito can say whether that sign-in still stands. The token is masked with a hash of
the code, and the code is not stored, so what is stored lets nobody in.
"""

import re
from dataclasses import replace
from datetime import datetime
from hashlib import sha256, shake_256
from random import SystemRandom

from shared.game.accounts import Link
from shared.game.standings import Player
from shared.game.table_codes import new_code
from shared.store.accounts import Accounts
from shared.store.items import Items


def make_link(items: Items, player: Player, access_token: str, expires_at: datetime) -> str:
    """Its code, which is as long as two tables'. The guest's earlier link stops working."""
    code = new_code(SystemRandom()) + new_code(SystemRandom())
    Accounts(items).note_secret(code, player, expires_at)
    masked = _masked(access_token.encode(), code).hex()
    Accounts(items).put_link(player, Link(_hash(code), masked, expires_at))
    return code


def parse_link_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()


def token_behind(items: Items, player: Player, code: str, request_id: str, now: datetime) -> str | None:
    """None unless this is the guest's newest code, and no other request has used it."""
    link = Accounts(items).link(player, now)
    if link is None or link.code_hash != _hash(code) or link.used_by not in (None, _hash(request_id)):
        return None
    return _masked(bytes.fromhex(link.masked_token), code).decode()


def use_link(items: Items, player: Player, code: str, request_id: str) -> None:
    def used(link: Link) -> Link:
        return replace(link, used_by=_hash(request_id)) if link.code_hash == _hash(code) else link

    Accounts(items).change_link(player, used)


def _hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _masked(data: bytes, code: str) -> bytes:
    """A code masks only one token. Masking it again takes the mask off."""
    mask = shake_256(code.encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
