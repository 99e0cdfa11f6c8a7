from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.insignia import FAMILIES, TOP, Insignia
from games.models.points import MAX_GRADES

WEEK = 7 * 24 * 3600


@require_safe
@cache_control(public=True, max_age=WEEK)
def insignia(request: HttpRequest, family: str, marks: int) -> HttpResponse:
    """The address names the drawing and not the grade, so a cached one is never wrong after a ladder is edited."""
    if family not in (*FAMILIES, TOP) or not 1 <= marks <= MAX_GRADES:
        raise Http404
    drawing = render_to_string("points/insignia.svg", {"insignia": Insignia(family, marks)})
    return HttpResponse(drawing, content_type="image/svg+xml")
