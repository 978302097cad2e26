"""Static files get a hash in their names, so that browsers can keep them for good."""

from functools import lru_cache
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Rewrites `import ... from "./map.js"` too. Otherwise a page would load that module twice, under two names.
    support_js_module_import_aggregation = True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.url = lru_cache(maxsize=None)(super().url)  # every page asks for some forty, and each is parsed anew
