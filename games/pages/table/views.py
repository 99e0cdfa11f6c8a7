from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.models.tables import Table


@login_required
def table(request: HttpRequest, table_id: UUID) -> HttpResponse:
    get_object_or_404(Table, pk=table_id, seats__player=request.user)
    return render(request, "table/page.html")
