"""What a browser may load into our pages, and who may frame them."""

_SOURCES = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"

USUAL = f"{_SOURCES}; form-action 'self'; frame-ancestors 'none'"
# Any site may frame such a page, so it must be unable to do anything in its reader's name.
FOR_A_FRAME = f"{_SOURCES}; form-action 'none'; script-src 'none'"
