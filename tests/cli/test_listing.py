"""The link preview and the manifest."""

import json
import re

import pytest

from gaple.cli import main
from gaple.site import listing, read_tree
from gaple.site.archive import integrity
from gaple.site.size import weight


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_url_gives_a_preview_and_an_id(files, tmp_path, monkeypatch, ending):
    monkeypatch.setattr("gaple.build.site_files", lambda: files)
    url = "https://example.org/gaple"
    assert main(["build", "--out", str(tmp_path), "--url", url + ending, "--relay", "wss://a"]) == 0
    site = read_tree(tmp_path)
    tags = dict(re.findall(r'property="og:(.*?)" content="(.*?)"', site["index.html"].decode()))
    assert (tags["image"], "url" in tags) == (f"{url}/pictures/preview.jpg", False)
    assert tags.keys() > {"title", "description"}
    assert site["pictures/preview.jpg"].startswith(b"\xff\xd8")
    assert json.loads(site["manifest.webmanifest"])["id"] == "/gaple/"
    for name in ("index.html", "manifest.webmanifest"):
        assert integrity(site[name]).encode() in site["service-worker.js"]


def test_the_pictures_are_in_the_manifest_and_no_part_of_the_download(files):
    site = listing.with_pictures(files)
    screenshots = {each["src"] for each in json.loads(site["manifest.webmanifest"])["screenshots"]}
    assert screenshots == site.keys() - files.keys() - {"pictures/preview.jpg"}
    assert b"pictures/" not in site["service-worker.js"] + site["index.html"]
    assert weight(site) == weight(files)


@pytest.mark.parametrize("url", ["", "example.org", "https://a/#b", "https://u:p@a", 'http://a/">'])
def test_a_bad_url_gets_one_sentence_and_no_site(capsys, tmp_path, url):
    assert main(["build", "--out", str(tmp_path / "site"), "--url", url]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert (line.startswith("--url is"), list(tmp_path.iterdir())) == (True, [])
