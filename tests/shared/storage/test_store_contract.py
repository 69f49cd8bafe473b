import pytest

from functions import wiring
from infra.local.data_folder import open_data_folder
from tests.support.store_contract import StoreContract
from tests.support.world import World


class TestSqlite(StoreContract):
    @pytest.fixture(scope="class")
    @classmethod
    def items(cls, tmp_path_factory):
        with open_data_folder(tmp_path_factory.mktemp("data")) as folder:
            yield folder.items


class TestMoto(StoreContract):
    @pytest.fixture(scope="class")
    @classmethod
    def items(cls):
        with World(on_moto=True):
            yield wiring.items()

    @pytest.mark.xfail(strict=True, reason="moto does not weigh an item after adding to a set.")
    def test_a_set_cannot_grow_past_400_kb(self, items, partition):
        super().test_a_set_cannot_grow_past_400_kb(items, partition)
