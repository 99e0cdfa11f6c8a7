from django.contrib import admin


class ClubSite(admin.AdminSite):
    enable_nav_sidebar = False


site = ClubSite()
