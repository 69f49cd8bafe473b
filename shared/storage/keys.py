"""Keys that several features share."""

from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.storage.items import Key


def player_partition(player_id: str) -> str:
    """Everything that belongs to one player lies in it, and goes with their account."""
    return f"PLAYER#{player_id}"


def player_key(player_id: str, sort: str) -> Key:
    return Key(player_partition(player_id), sort)


def in_language(key: str, language: Language) -> str:
    """English keys have no suffix, since they were stored before there were others."""
    return key if language is ENGLISH else f"{key}@{language.code}"
