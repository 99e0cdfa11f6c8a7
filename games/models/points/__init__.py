from games.models.points.grades import MAX_GRADES, MAX_POINTS, Grade
from games.models.points.ledger import MAX_REASON, Entry, Exemption, LedgerLock
from games.models.points.standings import Season, Standing

__all__ = ["MAX_GRADES", "MAX_POINTS", "MAX_REASON", "Entry", "Exemption", "Grade", "LedgerLock", "Season", "Standing"]
