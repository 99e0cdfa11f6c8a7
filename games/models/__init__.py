from games.models import hands, holidays, members, notices, points, replays, seats, site, tables, talk

__all__ = ["hands", "holidays", "members", "notices", "points", "replays", "seats", "site", "tables", "talk"]
