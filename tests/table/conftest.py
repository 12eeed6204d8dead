import pytest

from support.guests import Guests


@pytest.fixture
def sit():
    """Seats guests round a new box, which is switched off after the test."""
    tables = []

    def seat_guests(*arguments, **options):
        tables.append(Guests(*arguments, **options))
        return tables[-1]

    yield seat_guests
    for table in tables:
        table.close()
