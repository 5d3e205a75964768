import os

import pytest
from playwright.sync_api import sync_playwright

from gaple.build import write_site
from gaple.site import read_tree, site_files
from tests.support import stage
from tests.support.harness import Harness
from tests.support.visitor import Visitor


@pytest.fixture(autouse=True)
def harness(request):
    """The deals follow from the test's name. A test that expects a fault pops it from `faults`."""
    harness = Harness(request.node.name + os.environ.get("GAPLE_SEED", ""))
    with harness.installed():
        yield harness
    if harness.faults:
        pytest.fail("\n".join(harness.faults), pytrace=False)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(site_files(), folder)
    return folder


@pytest.fixture(scope="session")
def files(site):
    return read_tree(site)


@pytest.fixture(scope="session")
def url(files):
    with stage.serving(files) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def light_browser(playwright):
    with stage.launch_lightly(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def full_browser(playwright):
    with stage.launch(playwright, stage.NO_OPTIMISING) as browser:
        yield browser


@pytest.fixture(scope="module")
def browser(request):
    """A module that imports `Fingers` gets the full Chromium: the shell has no swipe to Back."""
    has_gestures = hasattr(request.module, "Fingers")
    return request.getfixturevalue("full_browser" if has_gestures else "light_browser")


@pytest.fixture
def visit(browser, url):
    """Opens the game in a fresh profile. A script error on the page fails the test."""
    visitors = []

    def arrive(*size, fragment="", **options):
        # Animations are most of the work of a browser with no GPU.
        options.setdefault("reduced_motion", "reduce")
        visitors.append(Visitor.arrive(browser, url + fragment, *size, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
