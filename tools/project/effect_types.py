"""TypeScript's declarations for the effects that Python emits, as `encoded` sends them."""

import json
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


class EffectTypes:
    """`module.Effect` is a union of NamedTuples. Each Literal that the module names is kept too."""

    def __init__(self, module: ModuleType) -> None:
        self._effects = get_args(module.Effect)
        self._literals = {
            name: self._type(value)
            for name, value in vars(module).items()
            if get_origin(value) is Literal
        }
        # The type of each field, for the effects and for the NamedTuples in them.
        self.fields: dict[str, dict[str, str]] = {}
        self._union = self._type(module.Effect)

    def declarations(self, *, private: bool = False) -> str:
        """With `private` fields, TypeScript reports each place where a script reads one."""
        effects = {effect.__name__ for effect in self._effects}
        lines = [f"type {name} = {members};" for name, members in self._literals.items()]
        for name, fields in self.fields.items():
            members = [f'effect: "{name}";'] if name in effects else []
            members += [f"{'private ' * private}{key}: {kind};" for key, kind in fields.items()]
            lines.append(f"class {name} {{ {' '.join(members)} }}")
        lines.append(f"type Effect = {self._union};")
        return "declare namespace Python {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"

    def _type(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin is list or (origin is tuple and parts[1:] == (...,)):
            return f"Array<{self._type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if origin is dict and parts[0] is str:
            return f"Record<string, {self._type(parts[1])}>"
        if _is_named_tuple(kind):
            name: str = kind.__name__
            if name not in self.fields:
                fields = self.fields[name] = {}  # Entered first, as it may contain itself.
                fields |= {key: self._type(hint) for key, hint in get_type_hints(kind).items()}
            return name
        if kind in _PLAIN:
            return _PLAIN[kind]
        raise TypeError(f"An effect is sent as JSON, so it cannot hold {kind}.")
