"""Draws the link preview and the manifest's screenshots: python -m tools.pictures.listing"""

import base64

from playwright.sync_api import Browser

from gaple.site import ROOT, Files, site_files
from gaple.site.listing import PICTURES, PREVIEW, PREVIEW_SIZE
from tests.support import stage
from tests.support.tour import load, position
from tests.support.visitor import DESKTOP, PHONE, Visitor

_QUALITY = 82
# Some chat apps crop the preview to its central square, so the icon and the name stay within it.
_PREVIEW = """<style>
  @font-face { font-family: Nunito; font-weight: 200 1000; src: url(%s) }
  body { margin: 0; height: 100vh; display: grid; place-content: center; justify-items: center;
    background: radial-gradient(circle, #17635c, #0b2b29 85%%); color: #ffd84a }
  svg { width: 400px; height: 400px }
  #table { display: none }
  h1 { margin: -30px 0 30px; font: 900 160px/1.1 Nunito }
</style>%s<h1>Gaple</h1>"""


def _draw_preview(browser: Browser, files: Files) -> None:
    [typeface] = [data for name, data in files.items() if name.endswith(".woff2")]
    source = f"data:font/woff2;base64,{base64.b64encode(typeface).decode()}"
    page = browser.new_page(viewport={"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
    page.set_content(_PREVIEW % (source, (ROOT / "ui/icons/icon.svg").read_text("utf-8")))
    page.screenshot(path=PICTURES / PREVIEW, quality=_QUALITY)


def _take_screenshots(browser: Browser, url: str) -> None:
    """manifest.webmanifest lists their names and sizes."""
    for form, size, scale in (("narrow", PHONE, 2), ("wide", DESKTOP, 1)):
        visitor = Visitor.arrive(
            browser,
            url,
            size,
            settings={"language": "en"},
            reduced_motion="reduce",
            device_scale_factor=scale,
        )
        load(visitor, position("blunder", 16), "play")
        visitor.select()
        visitor.page.screenshot(path=PICTURES / f"{form}-play.jpg", quality=_QUALITY)
        load(visitor, position("blunder"), "result")
        visitor.page.screenshot(path=PICTURES / f"{form}-result.jpg", quality=_QUALITY)
        visitor.page.context.close()


def main() -> None:
    files = site_files()
    with stage.serving(files) as server, stage.chromium() as browser:
        _draw_preview(browser, files)
        _take_screenshots(browser, server.url)
    print(f"Wrote the pictures to {PICTURES}.")


if __name__ == "__main__":
    main()
