"""Compile the translations into the package, since users have no gettext."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Translations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        sys.path.insert(0, str(Path(self.root, "src")))
        from estandarte.locale import catalogue

        catalogue.build()
