"""What the tests of the page share."""

import json
import re

from game import record
from tests.support.tour import position

MOUSE_AND_TOUCH = {"phone by touch": (360, 640), "desktop by mouse": (1280, 800)}


def saved(name, moves=None):
    """Storage in which a fixture is the game in progress."""
    return {"game": position(name, moves)}


def live_round(visitor):
    return record.loads(visitor.game()).round


def export(visitor, action="export"):
    with visitor.page.expect_download() as download:
        visitor.press(action)
    return json.loads(download.value.path().read_bytes())


def wait_for_moves(visitor, count):
    visitor.wait_until(lambda: len(visitor.moves()) == count)


def tiles_on_the_page(visitor):
    """Every tile that the DOM, the accessibility tree or the address bar names or draws."""
    page = visitor.page
    markup = page.inner_html("#app")
    session = page.context.new_cdp_session(page)
    tree = session.send("Accessibility.getFullAXTree")["nodes"]
    session.detach()
    spoken = [str(node.get(key, {}).get("value")) for node in tree for key in ("name", "value")]
    text = " ¶ ".join([markup, *spoken, page.url.removeprefix(visitor.url)])
    pairs = re.findall(r"(?<![\d.])([0-6])[-–]([0-6])(?!\d)", text)
    pairs += re.findall(r'class="p(\d)"></i><i class="p(\d)"', markup)
    pairs += re.findall(r"<i>(\d)</i><i>(\d)</i>", markup)
    pairs += [(n, n) for n in re.findall(r"double (\d)", text.replace("double blank", "double 0"))]
    return {tuple(sorted(map(int, pair))) for pair in pairs}
