"""What became of a message."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Delivery:
    """One message. A webhook's `target` never shows its URL."""

    target: str
    subject: str
    status: Literal["sent", "failed", "would send", "sent before", "held back"]
    detail: str = ""
