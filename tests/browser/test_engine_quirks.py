"""What only one engine does."""

import pytest


@pytest.mark.long
def test_firefox_finishes_an_install_that_outlasts_its_worker_timeout(new_user, host):
    """Firefox's service-worker limit of 30 + 30 s is cut to 12 + 1, and one file takes longer."""
    limits = {"idle_timeout": 12_000, "idle_extended_timeout": 1000}
    preferences = {f"dom.serviceWorkers.{name}": value for name, value in limits.items()}
    user = new_user("firefox", preferences=preferences)
    host.slow = {"/games/tableside/manifest.json": 20}
    user.open(host.site)
    assert user.browser.run("() => Boolean(navigator.serviceWorker.controller)")
