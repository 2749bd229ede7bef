import gc
import inspect
import logging

import pytest
from hypothesis import HealthCheck, settings

from companion.app.library.data_folder import open_library
from tests.support.pseudo_language import PSEUDO, AppCopy
from tests.support.stored_matches import run
from tests.support.window import Window

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the longest browser tests")


@pytest.fixture(autouse=True, scope="module")
def quick_garbage_collection():
    """Or each collection would look through all that pytest and earlier tests still hold."""
    gc.collect()
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("long"):
        pytest.skip("Long: add --long to run it, as .ci/run does")


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests in a thread of their own, apart from Playwright's event loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    wanted = inspect.signature(pyfuncitem.obj).parameters
    run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in wanted}))
    Window.opened.clear()
    return True


@pytest.fixture(autouse=True)
def no_swallowed_errors(caplog):
    """The app logs a fault and carries on, which must not let a test pass."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, errors[0].exc_text or errors[0].getMessage()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def library(folder):
    return open_library(folder)


@pytest.fixture(scope="session")
def pseudo_app(tmp_path_factory):
    """A copy of the app that also has the pseudo-language. `.command` runs it."""
    return AppCopy(tmp_path_factory.mktemp("pseudo")).add_pseudo_language()


@pytest.fixture
def pseudo_language(pseudo_app):
    """Adds the pseudo-language to this process, and gives its code."""
    with pseudo_app.words_in_use():
        yield PSEUDO
