"""The styles and scripts against MDN's tables, for the oldest browsers that the docs promise."""

import json
import re

import pytest

from gaple.site import ROOT, node

PROMISE = r"built for Safari ([\d.]+), Chrome (\d+) and Firefox (\d+)"
# Without these the page is only plainer.
OPTIONAL_CSS = {
    *("-moz-progress-bar", "-webkit-progress-bar", "-webkit-progress-value"),
    *("contain-intrinsic-size", "content-visibility", "forced-color-adjust", "scrollbar-width"),
    *("text-size-adjust", "text-wrap", "user-select"),
    *("cursor: default", "cursor: grab", "cursor: pointer"),
}
# These are looked for before they are used, or are events that may never come.
OPTIONAL_SCRIPT = {
    *("addRoutes", "canShare", "setAppBadge", "share", "userActivation", "vibrate", "wakeLock"),
    *("appinstalled", "beforeinstallprompt", "contextrestored", "gesturestart", "wheel"),
    "notificationclick",
}


def version(text):
    return tuple(map(int, re.findall(r"\d+", text))) or (999,)


@pytest.fixture(scope="module")
def tables():
    return json.loads((node.MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


@pytest.fixture(scope="module")
def everywhere():
    text = " ".join((ROOT / "docs/hosting.md").read_text("utf-8").split())
    safari, chrome, firefox = map(version, re.search(PROMISE, text).groups())
    oldest = {"safari_ios": safari, "chrome": chrome, "chrome_android": chrome, "firefox": firefox}

    def has(browser, entries):
        return any(
            entry["version_added"]
            and version(entry["version_added"]) <= oldest[browser]
            and not {"flags", "prefix", "alternative_name"} & entry.keys()
            for entry in (entries if isinstance(entries, list) else [entries])
        )

    return lambda feature: all(has(b, feature["__compat"]["support"][b]) for b in oldest)


def source(pattern):
    text = "\n".join(path.read_text("utf-8") for path in ROOT.glob(pattern))
    return re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", text, flags=re.DOTALL)


def test_the_styles(tables, everywhere):
    css, text, used = tables["css"], source("ui/web/**/*.css"), {}
    # What `@font-face` holds is listed apart from the properties.
    known = css["at-rules"]["font-face"] | css["properties"]
    for name, value in re.findall(r"[{;]\s*([a-z][a-z-]*): ([^;{}]*)(?=;)", text):
        feature = used[name] = known[name]
        keywords = re.findall(r"[\w-]+", value) if name not in OPTIONAL_CSS else ()
        used |= {f"{name}: {word}": feature[word] for word in keywords if word in feature}
    for kind, pattern in {
        "selectors": r"(?<=:)[a-z-]+",
        "at-rules": r"(?<=@)[a-z-]+",
        "types": r"[a-z-]+(?=\()",
    }.items():
        used |= {name: css[kind][name] for name in re.findall(pattern, text) if name in css[kind]}
    assert {name for name, feature in used.items() if not everywhere(feature)} == OPTIONAL_CSS


def test_the_scripts(tables, everywhere):
    meanings = {}
    for owners in (tables["api"], tables["javascript"]["builtins"]):
        for owner, members in owners.items():
            for name, feature in [(owner, members), *members.items()]:
                if "__compat" in feature:
                    meanings.setdefault(re.sub("_(static|event)$", "", name), []).append(feature)
    text = source("ui/web/**/*.js") + source("service-worker.js")
    names = re.findall(r'(?:new |navigator\.|document\.|Listener\(")(\w+)', text)
    used = {*names, *re.findall(r"\.(\w+)(?:\?\.)?\(", text)} & meanings.keys()
    assert {name for name in used if not any(map(everywhere, meanings[name]))} == OPTIONAL_SCRIPT
