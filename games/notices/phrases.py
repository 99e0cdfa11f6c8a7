"""What the news of tables and of events say alike."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

RESTORED = gettext_lazy("The site was restored from a backup, so moves may have been undone. Later deals are new.")


def moment_text(moment: datetime) -> str:
    return moment_anywhere(moment) if timezone.get_current_timezone_name() == "UTC" else _on_the_clock(moment)


def moment_anywhere(moment: datetime) -> str:
    """With its offset, such as UTC+8, for a reader who may live elsewhere."""
    offset = timezone.localtime(moment).strftime("%z")
    hours = f"{offset[0]}{int(offset[1:3])}:{offset[3:5]}".removesuffix(":00").removesuffix("+0")
    return f"{_on_the_clock(moment)} UTC{hours}"


def _on_the_clock(moment: datetime) -> str:
    # Translators: the format of a deadline, in Django's date syntax. This one gives "Fri 3 Jan, 09:00".
    return date_format(timezone.localtime(moment), _("D j M, H:i"))


def listed(items: list[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def signed(score: float) -> str:
    """A league's scores are measured against means, and are given to one decimal."""
    return f"{score:+.1f}".removesuffix(".0") if round(score, 1) else "0"
