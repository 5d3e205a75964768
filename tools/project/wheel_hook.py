"""Puts the built site in the wheel, so that an installed `gaple` needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


# The base class has no type arguments here, as releases of hatchling differ in them.
class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            # A checkout builds its site at each run, so it needs the build's dependencies.
            build_data["dependencies"] += self.metadata.config["build-system"]["requires"][1:]
            return
        sys.path.insert(0, self.root)
        from gaple.errors import CommandError
        from gaple.site import site_files

        try:
            files = site_files()
        except CommandError as error:
            raise SystemExit(str(error)) from None
        for name, data in files.items():
            path = Path(self._folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        build_data["force_include"][self._folder.name] = "gaple/prebuilt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
