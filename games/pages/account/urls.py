from django.urls import path

from games.pages.account import claim, holiday, privacy

urlpatterns = [
    path("claim/", claim.ClaimLinkView.as_view(), name="claim"),
    path("settings/holiday/", holiday.holiday, name="holiday"),
    path("settings/holiday/end/", holiday.end_holiday, name="end_holiday"),
    path("settings/data/", privacy.download_data, name="download_data"),
    path("settings/delete/", privacy.delete_account, name="delete_account"),
]
