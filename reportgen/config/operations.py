"""The config's schema for unattended runs: history, expectations, schedule and delivery."""

import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from reportgen.config.base import AnyCase, OneOrMore, Scalar, Spec
from reportgen.expressions.parser import PARAMETER

ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)*", re.ASCII)


class HistorySpec(Spec):
    keep: Annotated[int, Field(ge=2)] | None = Field(None, description="Runs to keep; default all.")
    across: OneOrMore[str] = Field((), description="Parameters that do not change the subject.")

    @model_validator(mode="before")
    @classmethod
    def _from_true(cls, value: Any) -> Any:
        return {} if value in ("true", "yes") else value


class ExpectSpec(Spec):
    min_rows: int | None = Field(None, description="The fewest rows that a model may use.")
    max_age_days: Annotated[float, Field(ge=0)] | None = Field(
        None, description="How old the newest date in the time column may be."
    )
    min_r_squared: Annotated[float, Field(ge=0, le=1)] | None = None
    signs: dict[str, AnyCase[Literal["positive", "negative"]]] = Field(
        {}, description="By variable or term."
    )


class ScheduleSpec(Spec):
    cron: str = Field(description="Five fields, as in a crontab.")
    timezone: str = Field("UTC", description="Such as Europe/Berlin.")


class DeliverySpec(Spec):
    email: OneOrMore[str] = ()
    webhook: str | None = Field(None, description="An https URL, or ${NAME} for one.")
    format: AnyCase[Literal["slack", "teams"]] | None = Field(
        None, description="The webhook's kind, if its host does not show it."
    )
    when: OneOrMore[AnyCase[Literal["always", "changed", "failed"]]] = ("always",)
    group: OneOrMore[Scalar] = Field((), description="With by: send these groups' reports only.")

    @field_validator("email")
    @classmethod
    def _addresses(cls, addresses: tuple[str, ...]) -> tuple[str, ...]:
        for address in addresses:
            if not ADDRESS.fullmatch(address):
                raise ValueError(f"{address!r} is not one email address")
        return addresses

    @field_validator("webhook")
    @classmethod
    def _whole_secret(cls, url: str | None) -> str | None:
        # A variable inside a URL would let a config post any secret to any host.
        if url and not PARAMETER.fullmatch(url) and (PARAMETER.search(url) or not is_safe_url(url)):
            raise ValueError("give an https URL, or one ${NAME} that holds the whole URL")
        return url

    @model_validator(mode="after")
    def _somewhere(self) -> Self:
        if not self.email and not self.webhook:
            raise ValueError("a delivery needs email or webhook")
        return self


def is_safe_url(url: str) -> bool:
    """Encrypted, or never leaving this machine."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
    return local or (parts.scheme == "https" and bool(parts.hostname))
