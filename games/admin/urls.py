from django.urls import path

from games.admin import first_admin
from games.admin.site import site

urlpatterns = [
    path("setup/<token>/", first_admin.set_up, name="first_admin"),
    path("", site.urls),
]
