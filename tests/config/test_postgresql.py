import pytest
from django.db import connection

from games.models import rows


@pytest.mark.postgresql
@pytest.mark.django_db
def test_the_server_prepares_plain_sql_that_repeats():
    assert [rows.fetch("SELECT %s + 4711", [number]) for number in range(8)] == [[(n + 4711,)] for n in range(8)]
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert ("SELECT $1 + 4711",) in cursor.fetchall()
