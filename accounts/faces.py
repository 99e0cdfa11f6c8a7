from django.db import models
from django.utils.translation import gettext_lazy as _


class Face(models.TextChoices):
    """The drawings that a player may go by. They are all people, since the animals are the bots'."""

    GRANDMA = "grandma", _("Grandma")
    GRANDPA = "grandpa", _("Grandpa")
    CURLS = "curls", _("Curls")
    GLASSES = "glasses", _("Glasses")
    BOB = "bob", _("Bobbed hair")
    BEARD = "beard", _("Beard")
    LONG_HAIR = "long_hair", _("Long hair")
    CAP = "cap", _("Baseball cap")
    SUN_HAT = "sun_hat", _("Sun hat")
    HEADPHONES = "headphones", _("Headphones")
    BUNS = "buns", _("Two buns")
    SPIKY = "spiky", _("Spiky hair")
