import pytest
from playwright.sync_api import sync_playwright

from gaple.build import write_site
from gaple.site import read_tree, site_files
from tools import stage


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
def browser(playwright):
    with stage.launch(playwright) as browser:
        yield browser
