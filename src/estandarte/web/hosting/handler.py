from io import BytesIO
from typing import Any

from django.core.handlers.wsgi import WSGIHandler


class SiteHandler(WSGIHandler):
    def __call__(self, environ: Any, start_response: Any) -> Any:
        response = super().__call__(environ, start_response)
        # Django and waitress each leave it to the other to drop HEAD's body, which a proxy would take for a reply.
        if environ["REQUEST_METHOD"] != "HEAD":
            return response
        response.close()
        return BytesIO()
