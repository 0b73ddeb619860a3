"""Answers in a PDF that a student hands in."""

import io
import logging
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from reportgen import limits
from reportgen.errors import InputError
from reportgen.grading.submissions.labelled import OBJECT, labelled_answers
from reportgen.grading.submissions.submission import Submission

PAGE_NUMBER = re.compile(r"^\s*page \d+( of \d+)?\s*$", re.IGNORECASE | re.MULTILINE)


def pdf_answers(content: bytes, prompts: Mapping[str, str]) -> Submission:
    """An answer with no text may have been written with a pen, which leaves only strokes."""
    text = _text(content)
    own = labelled_answers(text, prompts)
    # A picture may be drawn after all the text of its page, so whose it is cannot be told.
    own = own.doubted("picture") if "picture" in own.doubts.values() else own
    answers = {name: _unwrapped(text) for name, text in own.answers.items()}
    doubts = {name: "picture" for name, text in answers.items() if not text} | own.doubts
    return replace(own, answers=answers, doubts=doubts)


def _text(content: bytes) -> str:
    import pypdf

    limits.enforce(len(content), limits.DOCUMENT_BYTES, "bytes")
    # It logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        limits.enforce(len(pages), limits.PDF_PAGES, "pages")
        text = "\n".join(_page_text(page, number) for number, page in enumerate(pages, 1))
    except InputError:
        raise
    except Exception:  # pypdf has no one error for a damaged file
        raise InputError("It is a damaged or locked PDF.") from None
    if not text.replace(OBJECT, "").strip():
        raise InputError("It is a PDF with no text, such as a scan.", "Mark it by hand.")
    return text


def _page_text(page: Any, number: int) -> str:
    """With a mark where each picture is, and without the page's number."""
    pieces: list[str] = []
    # Unlike get(), indexing follows a reference.
    resources = page["/Resources"] if "/Resources" in page else {}  # noqa: SIM401
    objects = resources["/XObject"] if "/XObject" in resources else {}  # noqa: SIM401

    def drawn(operator: bytes, operands: list[Any], *_: object) -> None:
        inner = objects.get(operands[0]) if operator == b"Do" else None
        if inner and inner.get_object().get("/Subtype") == "/Image":
            pieces.append(OBJECT)

    page.extract_text(
        visitor_operand_before=drawn, visitor_text=lambda text, *_: pieces.append(text)
    )
    return PAGE_NUMBER.sub("", "".join(pieces)).strip().removesuffix(f"\n{number}")


def _unwrapped(answer: str) -> str:
    """A line ends where the page does, perhaps inside a word, and so ends no sentence."""
    return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", answer).split())
