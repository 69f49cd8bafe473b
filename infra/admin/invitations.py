"""Inviting a list of members. Whoever has an account is passed over, so it is safe to do again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from infra.admin import players
from infra.admin.directory import everybody
from infra.admin.installation import Installation
from infra.admin.member_file import OWN_HANDLE, Member
from shared.accounts.store import Accounts

MAILS_A_DAY = 50
"""Cognito's own sender, for the whole AWS account."""
MAILS_AT_A_TIME = 40
"""The rest are left for players who sign up or forget a password."""


@dataclass
class Plan:
    new: list[Member] = field(default_factory=list)
    present: dict[Member, str] = field(default_factory=dict)
    """With the handle of the account that each has."""
    faults: dict[int, str] = field(default_factory=dict)


def plan(game: Installation, members: Sequence[Member], needs_email: bool) -> Plan:
    by_handle = {each.name.lower(): each for each in everybody(game)}
    listed, made = {member.handle.lower() for member in members}, Plan()
    # A family may share an address, so an account that the list names says nothing of its other rows.
    by_address = {
        each.email.lower(): each
        for handle, each in by_handle.items()
        if each.email and handle not in listed and each.status != "unconfirmed"
    }
    for member in members:
        holder, elsewhere = by_handle.get(member.handle.lower()), by_address.get((member.email or "").lower())
        if holder and not holder.guest and (not member.email or member.has_address(holder.email)):
            made.present[member] = holder.name
        elif elsewhere:
            made.present[member] = elsewhere.name
        elif holder:
            whose = "a guest's" if holder.guest else "taken, by an account without this address"
            made.faults[member.line] = (
                f"The handle {holder.name} is {whose}. {OWN_HANDLE} If it is theirs, take the row out."
            )
        elif needs_email and not member.email:
            made.faults[member.line] = "It has no e-mail address, which a deployed stage needs."
        else:
            made.new.append(member)
    return made


def mail_is_capped(game: Installation) -> bool:
    pool = game.cognito.describe_user_pool(UserPoolId=game.pool_id)["UserPool"]
    return pool.get("EmailConfiguration", {}).get("EmailSendingAccount") != "DEVELOPER"


def invite(game: Installation, member: Member, password: str, send_email: bool) -> bool:
    """False, with no account made, when Cognito will send no more e-mail today."""
    try:
        players.invite(game, member.handle, member.email, password, send_email)
    except players.MailCapError:
        # Or the next run would pass over somebody who was never told.
        with suppress(game.cognito.exceptions.UserNotFoundException):
            game.cognito.admin_delete_user(UserPoolId=game.pool_id, Username=member.handle)
        return False
    if member.display_name != member.handle:
        player = players.find(game, member.handle)
        Accounts(game.items).change(player, lambda old: replace(old, display_name=member.display_name))
    return True
