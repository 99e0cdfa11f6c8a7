from games.points.models.grades import MAX_GRADES, MAX_POINTS, Grade
from games.points.models.ledger import MAX_REASON, Entry, Exemption, LedgerLock, SheetImport
from games.points.models.members import FormerMember, Member, new_claim_key, player_code
from games.points.models.ratings import RatedHand
from games.points.models.standings import Season, Standing

__all__ = [
    "MAX_GRADES",
    "MAX_POINTS",
    "MAX_REASON",
    "Entry",
    "Exemption",
    "FormerMember",
    "Grade",
    "LedgerLock",
    "Member",
    "RatedHand",
    "Season",
    "SheetImport",
    "Standing",
    "new_claim_key",
    "player_code",
]
