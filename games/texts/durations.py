from django.utils.translation import ngettext

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


def duration(seconds: float) -> str:
    """In the largest unit that it fills, rounded: "30 seconds", "12 hours", "3 days"."""
    if seconds >= DAY - HOUR / 2:
        count = round(seconds / DAY)
        text = ngettext("%(count)d day", "%(count)d days", count)
    elif seconds >= HOUR - MINUTE / 2:
        count = round(seconds / HOUR)
        text = ngettext("%(count)d hour", "%(count)d hours", count)
    elif seconds >= MINUTE:
        count = round(seconds / MINUTE)
        text = ngettext("%(count)d minute", "%(count)d minutes", count)
    else:
        count = round(seconds)
        text = ngettext("%(count)d second", "%(count)d seconds", count)
    return text % {"count": count}
