import doctest
import json
import re
from pathlib import Path

from gaple.analyse import analyse

ROOT = Path(__file__).parents[2]


def test_the_documented_record_gives_the_documented_answer():
    text = (ROOT / "docs/interfaces.md").read_text(encoding="utf-8")
    record, answer = re.findall(r"```json\n(.*?)\n```", text, re.DOTALL)
    assert json.dumps(analyse(record.encode())) == answer


def test_the_python_examples_give_what_they_show():
    page = str(ROOT / "docs/python.md")
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_link_between_the_docs_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text = page.read_text(encoding="utf-8")
        for file, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"
