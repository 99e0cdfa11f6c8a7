"""Who runs the club, and who is shut out of it."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from accounts import signals
from accounts.models import User
from config.refusals import Refused
from games.club.models import Club

GRADE_KEEPERS = "grade keeper"


class Role(models.TextChoices):
    PLAYER = "player", _("Player")
    GRADE_KEEPER = "grade_keeper", _("Grade keeper")
    ADMIN = "admin", _("Admin")


def admins() -> models.QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_staff=True, is_active=True)


def role_of(player: User) -> Role:
    if not player.is_staff:
        return Role.PLAYER
    return Role.ADMIN if player.is_superuser else Role.GRADE_KEEPER


def new_account(name: str, password: str | None = None) -> User:
    """Unsaved. The club makes it itself, so the rule on who may sign up is not asked."""
    return User(name=name, password=make_password(password))


def lock_club() -> None:
    """Admins' changes that must see each other take turns, until the transaction ends."""
    Club.lock()


@transaction.atomic
def set_role(player: User, role: Role) -> None:
    if role != Role.ADMIN:
        keep_an_admin_besides(player)
    player.is_staff = role != Role.PLAYER
    player.is_superuser = role == Role.ADMIN
    player.save(update_fields=["is_staff", "is_superuser"])
    player.groups.set([Group.objects.get(name=GRADE_KEEPERS)] if role == Role.GRADE_KEEPER else [])


@transaction.atomic
def set_suspended(player: User, suspended: bool) -> None:
    if suspended:
        keep_an_admin_besides(player)
    player.is_active = not suspended
    player.save(update_fields=["is_active"])
    if suspended:
        signals.suspended.send(User, player=player)


def keep_an_admin_besides(player: User) -> None:
    """One who has never been in their account, such as an imported member, may never come, and does not count."""
    lock_club()
    if not admins().contains(player):
        return
    others = admins().exclude(pk=player.pk)
    if not others.exists():
        raise Refused("last_admin", _("This is the only admin. Make someone else an admin first."))
    if not others.exclude(last_login=None, tokens=None).exists():
        raise Refused("last_admin", _("No other admin has signed in yet. Wait until one has."))
