"""Static files get a hash in their names, so that browsers can keep them for good."""

from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Rewrites `import ... from "./map.js"` too. Otherwise a page would load that module twice, under two names.
    support_js_module_import_aggregation = True
