import os
import shutil
import tempfile

import pytest
from hypothesis import settings

import lunglens
from lunglens.datasets.phantoms import write_phantoms

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep the tests' compiled graphs out of the user's cache."""
    os.environ["XDG_CACHE_HOME"] = cache = tempfile.mkdtemp()
    config.add_cleanup(lambda: shutil.rmtree(cache, ignore_errors=True))


@pytest.fixture(scope="session")
def phantom_table(tmp_path_factory):
    return write_phantoms(tmp_path_factory.mktemp("phantoms"), patients=100)


@pytest.fixture(scope="session")
def phantom_model(phantom_table, tmp_path_factory):
    """A model that has really learnt to find the opacities, with its run folder beside it."""
    return lunglens.train(
        phantom_table, out=tmp_path_factory.mktemp("trained") / "model", recipe="scratch"
    ).model
