import gc

import pytest
import simcord
from hypothesis import settings

pytest_plugins = [
    "tests.support.databases",
    "tests.support.process",
    "tests.support.forked",
    "tests.support.table",
    "tests.support.held",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# simcord sleeps this long after most commands. Its 50 ms would be over half of such a test's time,
# and it has no public setting for it.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="the long fault runs, and installs")


def pytest_collection_finish():
    """The code and the tests last to the end, and scanning them took a fifth of the time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


def pytest_make_parametrize_id(val, argname):
    """An archive's bytes hold the time, and parallel workers must agree on every test's name."""
    return argname if isinstance(val, bytes) else None
