"""The order in which games or tournaments were last saved, which does not depend on the computer's clock.

It is a table of its own that the first save adds, so a file of version 1 is valid with it or without it.
"""

import sqlite3


def record_save(database: sqlite3.Connection, table: str, row_id: int) -> None:
    """Call it in the transaction that saves the row."""
    database.execute(
        "CREATE TABLE IF NOT EXISTS save_order ("
        f"position INTEGER PRIMARY KEY, saved INTEGER NOT NULL UNIQUE REFERENCES {table} ON DELETE CASCADE)"
    )
    # The new row gets a higher position than any other.
    database.execute("INSERT OR REPLACE INTO save_order (saved) VALUES (?)", (row_id,))


def last_saved_first(database: sqlite3.Connection, date_column: str) -> str:
    """The terms of an ORDER BY clause. Rows without a position come last, by their date."""
    by_date = f"{date_column} DESC, id DESC"
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'save_order'").fetchone():
        return by_date
    return f"(SELECT position FROM save_order WHERE saved = id) DESC, {by_date}"
