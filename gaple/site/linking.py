"""Which of the engine's 7,000 exported functions Pyodide's scripts ever call.

The others are there for compiled packages to link against. The game loads none, and preparing
them all is about a third of the time that linking takes.
"""

import re
from collections import Counter

_BINDING = re.compile(r'(\w+)=Module\["\w+"\]=wasmExports\["(\w+)"\]')


def called_functions(scripts: str) -> list[str]:
    """It errs towards too many: any mention of a name counts."""
    variables = {export: variable for variable, export in _BINDING.findall(scripts)}
    mentions = Counter(re.findall(r"\w+", _BINDING.sub("", scripts)))
    exports = set(re.findall(r'wasmExports\["(\w+)"\]', scripts))
    # A variable's one mention is its declaration.
    return sorted(name for name in exports if mentions[name] or mentions[variables[name]] > 1)
