import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.translation import gettext_lazy as _

from accounts.errors import Deleted
from accounts.faces import Face
from accounts.names import MAX_NAME_LENGTH

MAX_KEY_LENGTH = 100
KEY_LIFE = timedelta(hours=24)
MAX_LABEL_LENGTH = 60


def new_username() -> str:
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


def new_link_salt() -> str:
    return secrets.token_hex(16)


def digest_of(secret: str) -> str:
    """A secret of 128 random bits or more cannot be guessed, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def number_in(typed: str) -> int | None:
    """The player number that the text spells, if any."""
    digits = typed.removeprefix("#")
    return int(digits) if digits.isdecimal() and len(digits) < 16 else None


class UserManager(BaseUserManager["User"]):
    def numbered(self, typed: str) -> "models.QuerySet[User]":
        return self.filter(pk=number) if (number := number_in(typed)) else self.none()

    def lock(self, player: "User") -> "User":
        """The player's row as it is now, locked until the transaction ends. Raises Deleted.

        Whoever stores something of a player calls this first, so that it is either erased with the account or refused.
        """
        current = self.select_for_update(no_key=True).get(pk=player.pk)
        if current.deleted_at:
            raise Deleted
        return current

    def lock_all(self, player_ids: Iterable[int]) -> None:
        """For a change that names other players, which must not pass their deletion. By id, so that no two deadlock."""
        list(self.filter(pk__in=list(player_ids)).select_for_update(no_key=True).order_by("pk").values_list("pk"))

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        admin = self.model(username=username, is_staff=True, is_superuser=True, **{"name": username} | fields)
        admin.set_password(password)
        admin.save(using=self._db)
        return admin


class User(AbstractBaseUser, PermissionsMixin):
    """A player. The row is never deleted, since others' games refer to it."""

    username = models.CharField(_("username"), max_length=40, unique=True, default=new_username)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    face = models.CharField(max_length=20, blank=True, choices=Face)
    email = models.EmailField(_("email"), blank=True)
    email_confirmed = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    is_program = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, editable=False)

    language = models.CharField(max_length=10, blank=True, help_text="The player's own choice.")
    browser_language = models.CharField(max_length=10, blank=True, editable=False, help_text="As at sign-up.")
    time_zone = models.CharField(max_length=64, blank=True)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    holiday_until = models.DateTimeField(null=True, blank=True)
    pass_if_forced = models.BooleanField(null=True, blank=True)
    has_channels = models.BooleanField(
        default=False, editable=False, help_text="A cache: the player has set up a browser or a chat app for notices."
    )

    link_salt = models.CharField(max_length=32, default=new_link_salt, editable=False)
    link_saved = models.BooleanField(default=False, editable=False, help_text="The player has kept their link.")
    admin_link_at = models.DateTimeField(null=True, editable=False, help_text="When an admin last made a sign-in link.")

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], name="user_listed_apart", condition=models.Q(is_program=True) | models.Q(is_active=False)
            )
        ]

    def __str__(self) -> str:
        return self.name

    @transaction.atomic
    def save(self, **options: Any) -> None:
        if not self._state.adding:
            User.objects.lock(self)
        super().save(**options)

    def get_short_name(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        """Replacing the personal link signs other browsers out, as changing the password does."""
        return salted_hmac("accounts.session", self.password + self.link_salt, algorithm="sha256").hexdigest()

    @property
    def has_password(self) -> bool:
        return bool(self.password) and self.has_usable_password()

    @property
    def preferred_language(self) -> str:
        """The language in which to write to the player when there is no request to go by."""
        return self.language or self.browser_language or settings.LANGUAGE_CODE


class Token(models.Model):
    """A program's key to an account. Only its digest is kept."""

    player = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    ending = models.CharField(max_length=4, editable=False, help_text="The last characters, to tell tokens apart.")
    label = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"…{self.ending}"


class OneTimeLink(models.Model):
    """A sign-in link that is spent when it is used. Only its digest is kept."""

    player = models.ForeignKey(User, models.CASCADE, related_name="one_time_links")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link until {self.expires_at}"


class IdempotencyKey(models.Model):
    """A request that was carried out, with its answer, so that a repeat of it gets the same answer and does nothing.

    A program chooses its key (`api.idempotency`). A form's is derived, and has no `request_digest` (`views.repeats`).
    """

    player = models.ForeignKey(User, models.CASCADE, related_name="idempotency_keys", db_index=False)
    key = models.CharField(max_length=MAX_KEY_LENGTH)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    answer = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="idempotency_key_once")]

    def __str__(self) -> str:
        return self.key

    @classmethod
    def forget_old(cls) -> None:
        cls.objects.filter(created_at__lt=timezone.now() - KEY_LIFE).delete()
