"""Typed dates."""

import sys
import time
from datetime import UTC, datetime

import pytest

from referee.text.dates import read_since


@pytest.mark.skipif(sys.platform == "win32", reason="needs tzset")
def test_so_many_days_ago_is_midnight_even_across_summer_time(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        since = read_since("30d", datetime(2026, 4, 10, 12, tzinfo=UTC))
    time.tzset()
    assert since.isoformat() == "2026-03-11T00:00:00+01:00"
