from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _


def new_username() -> str:
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


class User(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(max_length=40, unique=True, default=new_username)
    name = models.CharField(_("name"), max_length=40)
    email = models.EmailField(_("email"), blank=True)
    email_confirmed = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    is_program = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)
    language = models.CharField(max_length=10, blank=True)
    time_zone = models.CharField(max_length=64, blank=True)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    holiday_until = models.DateTimeField(null=True, blank=True)
    pass_if_forced = models.BooleanField(null=True, blank=True)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name
