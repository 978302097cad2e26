import unicodedata
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from estandarte.web import clock

MAX_NAME_LENGTH = 40


def name_key(name: str) -> str:
    """What two spellings of one name share: “José  Núñez” signs in as “jose nunez” too."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")).split())


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))

    def create_user(self, name: str, password: str | None = None, **fields: Any) -> "User":
        """With no password, nobody can sign in to the account by the form."""
        user = self.model(name=name, **fields)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    name = models.CharField(max_length=MAX_NAME_LENGTH, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True)
    language = models.CharField(max_length=8, blank=True, choices=settings.LANGUAGES)
    is_active = models.BooleanField(default=True)
    is_administrator = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=clock.now)
    # Whoever used the link may not be the owner, so secrets saved before this moment must stay unread.
    reset_by_link_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "name"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)


class PasswordReset(models.Model):
    """A one-time link that an administrator made. Only a digest of its token is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="password_resets")
    issued_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    issued_by_name = models.CharField(max_length=MAX_NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    issued_at = models.DateTimeField(default=clock.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)


class SiteNote(models.Model):
    """A line of the administrators' log. It keeps no person's name, so a deleted account leaves none behind."""

    class Kind(models.TextChoices):
        APPOINTED = "appointed"
        STOOD_DOWN = "stood_down"
        LEAGUE_DELETED = "league_deleted"

    at = models.DateTimeField(default=clock.now)
    kind = models.CharField(max_length=20, choices=Kind)
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    person = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    league_name = models.CharField(max_length=80, blank=True)
    backup = models.CharField(max_length=200, blank=True)  # a file's name
