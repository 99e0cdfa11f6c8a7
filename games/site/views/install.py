"""What makes the site an app on a home screen."""

import hashlib

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play.selectors.tables import waiting_turns

OFFLINE_ASSETS = ["css/tokens.css", "css/base.css", "css/controls.css", "css/parts.css", "img/logo.svg"]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": reverse("home"),
        "name": "Paizhuo 牌桌",
        "short_name": _("Paizhuo"),
        "description": _("Big Two and Red Ten"),
        "start_url": reverse("home"),
        "display": "standalone",
        "theme_color": "#0c3b2a",
        "background_color": "#14583e",
        "icons": icons,
        "shortcuts": [
            {"name": _("Next table"), "url": reverse("next_table")},
            {"name": _("New table"), "url": reverse("new_table")},
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, so that the stored copy holds nothing of a player's."""
    return HttpResponse(render_to_string("site/offline.html"))


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    # A browser stores the offline page again only when this script changes.
    edition = hashlib.sha256(render_to_string("site/offline.html").encode()).hexdigest()[:12]
    return render(request, "site/sw.js", {"assets": OFFLINE_ASSETS, "edition": edition}, "text/javascript")


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    turns = waiting_turns(request.user) if request.user.is_authenticated else []
    return JsonResponse({"waiting": len({turn.whole for turn in turns}), "turns": [turn._asdict() for turn in turns]})
