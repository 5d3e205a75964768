"""Limits on the shape of the code that no linter states."""

import ast
import subprocess
import sys

from gaple.site import ROOT


def public_members(definition):
    names = {node.name for node in definition.body if isinstance(node, ast.FunctionDef)}
    for field in (node for node in definition.body if isinstance(node, ast.Assign | ast.AnnAssign)):
        found = (node for node in ast.walk(field) if isinstance(node, ast.Name))
        names |= {node.id for node in found if isinstance(node.ctx, ast.Store)}
    for node in ast.walk(definition):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            names |= {node.attr} if getattr(node.value, "id", None) == "self" else set()
    return {name for name in names if not name.startswith("_")}


def test_no_class_has_over_twenty_public_members():
    sizes = {
        f"{path.relative_to(ROOT)}: {node.name}": len(public_members(node))
        for package in ("game", "gaple", "ui")
        for path in (ROOT / package).rglob("[!.]*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    }
    assert {name: size for name, size in sizes.items() if size > 20} == {}


def test_a_first_visit_imports_no_feature_but_home():
    script = (
        "import sys; from tests.support.stand_in import StandIn; StandIn(); "
        "print(*{name.split('.')[2] for name in sys.modules if name.startswith('ui.features.')})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split() == [b"home"]
