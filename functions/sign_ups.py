"""sign-ups: take back a sign-up that was never confirmed, so that it can be made with another address.

A password cannot show whose it is, because Cognito says "not confirmed" to a wrong one too.
"""

import hmac

from pydantic import BaseModel, Field

from functions import user_pool
from functions.api.router import Body, Call, Router
from shared.accounts.names import NAME

router = Router()
handler = router.handle


class Withdrawal(Body):
    name: str = Field(pattern=f"^{NAME.pattern}$", description="The handle.")
    key: str = Field(
        pattern=r"^[A-Za-z0-9_-]{32,64}$",
        description="The random secret that went with Cognito's SignUp, as the attribute `nickname`.",
    )


class Withdrawn(BaseModel):
    withdrawn: bool = Field(description="False if that name has no unconfirmed sign-up with that key.")


@router.route("POST /api/public/sign-ups/withdraw")
def withdraw_sign_up(call: Call, body: Withdrawal) -> Withdrawn:
    """Delete your own unconfirmed account. Its name is then free, so sign up again at once."""
    sign_up = user_pool.find_sign_up(body.name)
    if not sign_up or not hmac.compare_digest(sign_up.key.encode(), body.key.encode()):
        return Withdrawn(withdrawn=False)
    user_pool.delete_sign_up(sign_up)
    return Withdrawn(withdrawn=True)
