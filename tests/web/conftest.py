from contextlib import closing

import pytest
from phone_driver import Phone, Table


@pytest.fixture
def table(db):
    table = Table(db)
    with closing(table.server):
        yield table


@pytest.fixture
def phone(table):
    return Phone(table.url)
