import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

register = template.Library()


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """An image inside the page, so no request carries the address. It is black on white in both themes."""
    code = segno.make_qr(url, error="m")
    source = code.svg_data_uri(light="#fff", omitsize=True)
    return format_html('<img class="qr" src="{}" width="220" height="220" alt="{}">', source, _("QR code of the link"))
