"""Links that sign a player in."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.errors import BadLink, Suspended
from accounts.models import OneTimeLink, User, digest_of, new_link_salt
from accounts.signals import link_issued_by_admin
from config.links import site_url

ONE_TIME_LINK_LIFE = timedelta(days=7)


def personal_path(player: User) -> str:
    """It is worked out from the site's secret key, so it can be shown again though the database does not hold it."""
    return reverse("accounts:open_link", fragment=_personal_secret(player))


def personal_link(player: User) -> str:
    return site_url("accounts:open_link", secret=_personal_secret(player))


@transaction.atomic
def replace_personal_link(player: User) -> None:
    """Voids every link to the account, and every session."""
    player.link_salt, player.link_saved = new_link_salt(), False
    player.save(update_fields=["link_salt", "link_saved"])
    player.one_time_links.all().delete()


@transaction.atomic
def issue_sign_in_link(player: User) -> str:
    """An admin's link, which works once. It takes the place of any earlier one, and the player is told of it."""
    User.objects.lock(player)
    secret = secrets.token_hex(16)
    player.one_time_links.all().delete()
    player.one_time_links.create(digest=digest_of(secret), expires_at=timezone.now() + ONE_TIME_LINK_LIFE)
    player.admin_link_at = timezone.now()
    player.save(update_fields=["admin_link_at"])
    link_issued_by_admin.send(User, player=player)
    return site_url("accounts:open_link", secret=secret)


def secret_in(link: str) -> str:
    """Takes a whole link as it was pasted, or its secret alone."""
    return link.rpartition("#")[2].strip()


def is_one_time(link: str) -> bool:
    return "-" not in secret_in(link)


def owner_of(link: str) -> User:
    """Whom the link signs in. This changes nothing."""
    secret = secret_in(link)
    player = _one_time_owner(secret) if is_one_time(secret) else _personal_owner(secret)
    if player is None:
        raise BadLink
    if not player.is_active:
        raise Suspended
    return player


def use_link(link: str) -> User:
    player = owner_of(link)
    if is_one_time(link):
        spent, _counts = player.one_time_links.filter(digest=digest_of(secret_in(link))).delete()
        if not spent:
            raise BadLink
    elif not player.link_saved:
        player.link_saved = True
        player.save(update_fields=["link_saved"])
    return player


def _personal_secret(player: User) -> str:
    signature = salted_hmac("accounts.personal_link", f"{player.pk}:{player.link_salt}", algorithm="sha256")
    return f"{player.pk}-{signature.hexdigest()[:32]}"


def _personal_owner(secret: str) -> User | None:
    player = User.objects.numbered(secret.partition("-")[0]).first()
    return player if player and constant_time_compare(secret, _personal_secret(player)) else None


def _one_time_owner(secret: str) -> User | None:
    link = OneTimeLink.objects.filter(digest=digest_of(secret), expires_at__gt=timezone.now()).first()
    return link.player if link else None
