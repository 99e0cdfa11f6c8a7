from games.models import hands, notices, points, replays, seats, site, tables, talk

__all__ = ["hands", "notices", "points", "replays", "seats", "site", "tables", "talk"]
