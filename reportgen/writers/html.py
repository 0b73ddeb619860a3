"""The report as one page that carries all that it needs."""

from reportgen.document.document import Document


def write(document: Document) -> bytes:
    return document.html.encode()
