from django.urls import path

from games.admin import club, first_admin, hands, ladders, players, seasons, standings, tables
from games.admin.site import site

__all__ = ["hands", "players", "seasons", "tables"]  # Importing these registers their lists.

site.add_page("grades/<game>/", ladders.EditLadder, "ladder")
site.add_page("grades/<game>/import/", ladders.ImportLadder, "ladder_import")
site.add_page("grades/<game>/export.<extension>", ladders.ExportLadder, "ladder_export")
site.add_page("standings/<game>/", standings.ImportStandings, "standings")
site.add_page("standings/<game>/export.<extension>", standings.ExportStandings, "standings_export")
site.add_page("claim-links/", standings.ClaimLinks, "claim_links")
site.add_page("claim-links/export.<extension>", standings.ClaimLinks, "claim_links_export")
site.add_page("settings/", club.ChangeSettings, "settings")
site.add_page("clocks/pause/", club.PauseClocks, "pause_clocks")
site.add_page("clocks/resume/", club.ResumeClocks, "resume_clocks")

urlpatterns = [
    path("setup/<token>/", first_admin.set_up, name="first_admin"),
    path("", site.urls),
]
