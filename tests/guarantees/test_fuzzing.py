"""Whatever is sent, the reply is one that the OpenAPI file describes."""

import time
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from infra.local.network import Network
from infra.local.web_app import web_app
from infra.settings import SiteSettings
from tests.guarantees.effort import EFFORT
from tests.guarantees.installed import installed
from tests.guarantees.scene import HOST, MEMBER, OUTSIDER, ROUTES, set_scene
from tests.support.player import PASSWORD
from tools import openapi

pytestmark = pytest.mark.slow

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# Processor time, which a busy machine does not stretch. A reply takes some hundredths of a second.
HANG_SECONDS = 10
REAL_FIELDS = {"name": HOST, "password": PASSWORD, "word": "zorbly", "language": "fr"}
PAST_THE_CHECKS = {200, 403, 409}

# The game changes under the requests, so a failure may not come again to be shrunk.
seeded = settings(
    max_examples=15 * EFFORT,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("data")) as game:
        yield game


@pytest.fixture(scope="module")
def scene(game):
    return set_scene(game)


@pytest.fixture(scope="module")
def schema(game):
    schema = schemathesis.openapi.from_path(openapi.FILE)
    schema.app = web_app(game.stack, Network(), SiteSettings())
    return schema


CURSORS = st.one_of(
    st.text(max_size=40),
    st.integers(-2, 10**7).map(str),
    st.from_regex(r"\d{1,7}\n?", fullmatch=True),
    st.from_regex(r"[0-9]{8}T[0-9]{9}-[0-9a-f]{16}\n?", fullmatch=True),
    st.sampled_from(["0" * 5000, "FINDERS", "1e3", "0,0", "\x00"]),
)


@pytest.mark.parametrize(
    "route", [key for key, route in ROUTES.items() if route.query and "cursor" in route.query.model_fields]
)
def test_any_cursor_gives_a_page_or_is_called_a_bad_one(scene, route):
    host = scene.players[HOST]
    path = next(path for path in scene.paths(ROUTES[route]) if host.get(path).status_code == 200)

    @settings(seeded, max_examples=50 * EFFORT)
    @given(CURSORS.map(quote) | st.binary(max_size=8).map(quote))
    def fuzz(cursor):
        reply = host.get(f"{path}?cursor={cursor}")
        assert reply.status_code == 200 or (reply.status_code, reply.json()["error"]) == (400, "bad_cursor")

    fuzz()


# Deleting comes last, so that the other routes have something to work on.
@pytest.mark.parametrize("key", sorted(ROUTES, key=lambda key: key.startswith("DELETE")))
def test_any_request_gets_a_reply_that_the_schema_describes(schema, scene, key):
    route = ROUTES[key]
    operation = schema[route.path][route.method]
    modes = list(GenerationMode) if route.body else [GenerationMode.POSITIVE]
    statuses = set()

    def fuzz(case, data):
        for name, made_up in (case.path_parameters or {}).items():
            real = scene.values_for(route.path, name)
            case.path_parameters[name] = data.draw(st.sampled_from([*real, *real, made_up]))
        for name, real in REAL_FIELDS.items():
            if isinstance(case.body, dict) and name in case.body:
                case.body[name] = data.draw(st.sampled_from([real, case.body[name]]))
        player = scene.players[data.draw(st.sampled_from([HOST, HOST, MEMBER, OUTSIDER]))]
        began = time.process_time()
        reply = case.call(
            base_url="http://localhost", headers={"Authorization": f"Bearer {player.tokens['AccessToken']}"}
        )
        assert time.process_time() - began < HANG_SECONDS
        case.validate_response(reply, checks=CHECKS)
        statuses.add(reply.status_code)

    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])
    # Hypothesis also draws on the constants of whatever is imported, so a few cases may all be refused.
    for most in (seeded.max_examples, 20 * seeded.max_examples):
        if not statuses & PAST_THE_CHECKS:
            settings(seeded, max_examples=most)(given(cases, st.data())(fuzz))()
    assert statuses & PAST_THE_CHECKS, "No request got as far as a real round or table."
