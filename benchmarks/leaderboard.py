"""Times the leaderboard on a large site: python -m benchmarks.leaderboard [--players N]

It builds a throwaway database: a SQLite file, or one beside DATABASE_URL's.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from datetime import UTC, date, datetime
from pathlib import Path

import django

RUNS = 15
GAME = "big_two"


def populate(players: int) -> None:
    """Everyone has a standing in both games, and an entry in the season. One in 100 is a program."""
    from accounts.models import User
    from games.engine import GAMES
    from games.models.points import Entry, Standing

    rng, spring = random.Random(1), datetime(2027, 4, 1, tzinfo=UTC)
    users = User.objects.bulk_create(
        (User(username=f"p{n}", name=f"Player {n}", is_program=n % 100 == 99) for n in range(players)), batch_size=2000
    )
    for game in GAMES:
        standings = (
            Standing(player=user, game=game, points=round(rng.gauss(0, 900)), rating=round(rng.gauss(1300, 150)))
            for user in users
        )
        Standing.objects.bulk_create(standings, batch_size=2000)
    entries = (
        Entry(player=user, game=GAME, kind=Entry.Kind.ADJUSTMENT, points=round(rng.gauss(0, 200)), counts_at=spring)
        for user in users
    )
    Entry.objects.bulk_create(entries, batch_size=2000)


def measure(players: int) -> None:
    from django.db import connection
    from django.test import Client

    from accounts.models import User
    from games.models.points import Season
    from games.services.standings import save_season

    populate(players)
    season = Season(name="Spring", first_day=date(2027, 3, 1), last_day=date(2027, 5, 31))
    started = time.perf_counter()
    save_season(season)
    print(f"{connection.vendor}, {players:,} players. Dating a season took {time.perf_counter() - started:.1f} s.")
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")  # As autovacuum would have, on a site that grew to this size.

    client, me = Client(), User.objects.get(username="p0")
    client.force_login(me)
    route = f"/api/v1/leaderboards/{GAME}/"
    for address in (
        route,
        f"{route}?page=last",
        f"{route}?sort=rating",
        f"{route}?sort=rating&page=last",
        f"{route}?season={season.pk}",
        f"{route}?season={season.pk}&page=last",
        f"{route}?programs=true",
        f"/leaderboard/?game={GAME}",
        f"/players/{me.pk}/",
    ):
        times = []
        for _ in range(RUNS):
            started = time.perf_counter()
            status = client.get(address, SERVER_NAME="127.0.0.1").status_code
            times.append(1000 * (time.perf_counter() - started))
            if status != 200:
                raise SystemExit(f"{address} answered {status}")
        print(f"{statistics.median(times):6.0f} ms (median of {RUNS}; best {min(times):3.0f})  {address}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    players = parser.parse_args().players
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings", PAIZHUO_DATA_DIR=folder, PAIZHUO_THROTTLE="off", REDIS_URL=""
        )
        django.setup()
        from django.db import connection

        name = str(Path(folder, "site.sqlite3")) if connection.vendor == "sqlite" else f"paizhuo_bench_{os.getpid()}"
        real_name, connection.settings_dict["TEST"]["NAME"] = connection.settings_dict["NAME"], name
        connection.creation.create_test_db(verbosity=0, serialize=False)
        try:
            measure(players)
        finally:
            connection.creation.destroy_test_db(real_name, verbosity=0)


if __name__ == "__main__":
    main()
