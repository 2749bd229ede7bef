import os
import shutil
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from companion.offline.build import build_site
from scripts import browsers
from tests.support.browser import Phone, Server, context_options, launch_options
from tests.support.engines.chromium import Chromium
from tests.support.engines.firefox import Firefox
from tests.support.engines.user import User
from tests.support.engines.webkit import WebKit
from tests.support.static_host import StaticHost


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**launch_options())


@pytest.fixture
def serve(folder):
    servers = []

    def start(*arguments, folder=folder, **options):
        servers.append(Server(folder, *arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def new_phone(browser):
    phones = []

    def start(address, enable_accessibility=True, **options):
        phone = Phone(browser.new_context(**context_options(**options)).new_page())
        phones.append(phone)
        phone.page.goto(address)
        return phone.enable_accessibility() if enable_accessibility else phone

    yield start
    for phone in phones:
        phone.page.context.close()
    assert [url for phone in phones for url in phone.foreign_requests] == []


@pytest.fixture
def new_user(request, tmp_path):
    users = []

    def start(engine, language="en-GB", **options):
        if engine == "chromium":
            driver = partial(Chromium, request.getfixturevalue("playwright"))
        elif browsers.is_present(engine):
            driver = {"webkit": WebKit, "firefox": Firefox}[engine]
        elif os.environ.get("REQUIRE_BROWSERS"):
            pytest.fail(browsers.how_to_get(engine))
        else:
            pytest.skip(f"Not tested: {browsers.how_to_get(engine)}")
        profile = tmp_path / f"profile-{len(users)}"
        users.append(User(partial(driver, profile, language, **options)))
        return users[-1]

    yield start
    for user in users:
        user.close()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture
def host(tmp_path, built_site):
    shutil.copytree(built_site, tmp_path / "first/games/tableside", copy_function=shutil.copy)
    host = StaticHost(tmp_path / "first")
    host.site = f"{host.address}/games/tableside/"
    yield host
    host.stop()
