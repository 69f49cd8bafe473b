import gc

import pytest

pytest.register_assert_rewrite("tests.support")
# At the default, a fifth of the time goes on looking for garbage.
gc.set_threshold(50_000)


@pytest.fixture
def world():
    from tests.support.world import World

    with World() as world:
        yield world


@pytest.fixture
def ann(world):
    return world.player("Ann")


@pytest.fixture
def bob(world):
    return world.player("bob")


@pytest.fixture
def round_(world):
    return world.open_round()
