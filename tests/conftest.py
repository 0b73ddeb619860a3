import os

import pytest
from hypothesis import HealthCheck, settings
from mail_server import inbox  # noqa: F401

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    for name in (
        "REPORTGEN_SMTP_URL",
        "REPORTGEN_OAUTH_TOKEN_URL",
        "REPORTGEN_DEBUG",
        "SOURCE_DATE_EPOCH",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
