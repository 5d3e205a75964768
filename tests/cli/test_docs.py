import json
import re
from pathlib import Path

from gaple.analyse import analyse

ROOT = Path(__file__).parents[2]


def test_the_documented_record_gives_the_documented_answer():
    text = (ROOT / "docs/interfaces.md").read_text(encoding="utf-8")
    record, answer = re.findall(r"```json\n(.*?)\n```", text, re.DOTALL)
    assert json.dumps(analyse(record.encode())) == answer


def test_every_link_between_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = page.read_text(encoding="utf-8")
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
