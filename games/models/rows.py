"""Whole rows in plain SQL, for the queries that every move makes.

The ORM builds each query anew, and for these wide rows that costs several times what running it does.
"""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


class Columns(Generic[Row]):
    """All of a model's columns: as text, a list for a SELECT; and the way back from their values to an instance."""

    def __init__(self, model: type[Row]) -> None:
        self.model = model
        self.table = model._meta.db_table
        self._fields = model._meta.concrete_fields
        self._names = [field.attname for field in self._fields]
        self._sql = ", ".join(f'{self.table}."{field.column}"' for field in self._fields)

    def __str__(self) -> str:
        return self._sql

    def __len__(self) -> int:
        return len(self._fields)

    def read(self, values: Sequence[Any]) -> Row:
        """From the first of the values."""
        own, database = list(values[: len(self)]), connections["default"]
        for place, column, convert in self._converters:
            if own[place] is not None:
                own[place] = convert(own[place], column, database)
        return self.model.from_db("default", self._names, own)

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        columns: list[Any] = [field.get_col(self.table) for field in self._fields]
        return [
            (place, column, convert)
            for place, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]


def places(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


def fetch(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with _cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def insert(row: Model) -> None:
    """The database gives the row its id, and the instance does not learn it."""
    database = connections["default"]
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    with _cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places(fields)})",
            [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields],
        )


def update(rows: Sequence[Model], attributes: Collection[str]) -> None:
    """Saves the same attributes of some rows of one model."""
    meta, database = rows[0]._meta, connections["default"]
    fields = [field for field in meta.concrete_fields if field.attname in attributes]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {meta.db_table} SET {assignments} WHERE id = %s"
    values = [[f.get_db_prep_save(getattr(row, f.attname), database) for f in (*fields, meta.pk)] for row in rows]
    with _cursor() as cursor:
        # On PostgreSQL, a batch costs a round trip more than a statement.
        if len(rows) == 1:
            cursor.execute(sql, values[0])
        else:
            cursor.executemany(sql, values)


def _cursor() -> CursorWrapper:
    cursor: CursorWrapper = getattr(connection, "preparing_cursor", connection.cursor)()
    return cursor
