import pytest
from playwright.sync_api import sync_playwright

from companion.offline.build import build_site
from tests.support.browser import Phone, Server, context_options, launch_options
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

    def start(*arguments, **options):
        servers.append(Server(folder, *arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def new_phone(browser):
    phones = []

    def start(address, wake=True, **options):
        phone = Phone(browser.new_context(**context_options(**options)).new_page())
        phones.append(phone)
        phone.page.goto(address)
        return phone.wake() if wake else phone

    yield start
    for phone in phones:
        phone.page.context.close()
    assert [url for phone in phones for url in phone.foreign_requests] == []


@pytest.fixture
def host(tmp_path):
    build_site(tmp_path / "first/games/tableside")
    host = StaticHost(tmp_path / "first")
    host.site = f"{host.address}/games/tableside/"
    yield host
    host.stop()
