import random

import pytest

from gaple.catalogues import compile_catalogues
from tests.support.phones import Network
from ui import text


@pytest.fixture(scope="session", autouse=True)
def catalogues():
    compile_catalogues()


@pytest.fixture(autouse=True)
def english():
    text.use("en")
    yield
    text.use("en")


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)


@pytest.fixture
def network():
    return Network()
