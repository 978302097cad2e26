import html
import re

import pytest

from estandarte.web.accounts import actions as accounts
from estandarte.web.accounts import first_link
from estandarte.web.models import PasswordReset, User
from tests.conftest import PASSWORD

NEW_PASSWORD = "puente-levadizo-7"


def sign_up(client, name, password=PASSWORD, address="/accounts/sign-up/"):
    return client.post(address, {"username": name, "password1": password})


def sign_in(client, name, password=PASSWORD):
    return client.post("/accounts/sign-in/", {"login": name, "password": password})


def signed_in_as(client):
    user = client.get("/").context["user"]
    return user.name if user.is_authenticated else None


def test_a_name_is_kept_as_typed_and_signs_in_without_its_case_or_accents(client_for):
    newcomer, later = client_for(language="en"), client_for()
    sign_up(newcomer, "  Jose\u0301   Ángel O'Neill ")
    assert signed_in_as(newcomer) == "José Ángel O'Neill"
    assert User.objects.get().language == "en"
    sign_in(later, "jose angel o'neill")
    assert signed_in_as(later) == "José Ángel O'Neill"


@pytest.mark.parametrize(
    ("name", "password", "complaint"),
    [
        ("IÑIGO NUÑEZ", PASSWORD, "Ya hay alguien con ese nombre"),
        ("Mar\u200bta", PASSWORD, "Ya hay alguien con ese nombre"),
        ("\u200b", PASSWORD, "Escribe un nombre con letras"),
        ("Ana\u202e", PASSWORD, "sin caracteres ocultos"),
        ("A\x07na", PASSWORD, "sin caracteres ocultos"),
        ("a" * 41, PASSWORD, "Escribe como mucho 40 caracteres"),
        ("ﬃ" * 20, PASSWORD, "hasta 40 caracteres"),
        ("Ana", "x7!q", "necesita al menos 8 caracteres"),
        ("Ana", "password", "demasiado habitual"),
    ],
)
def test_a_bad_sign_up_says_why_once_and_makes_no_account(cast, client, name, password, complaint):
    assert sign_up(client, name, password).text.count(complaint) == 1
    assert User.objects.count() == len(vars(cast))


def test_a_name_taken_at_the_last_moment_is_refused_politely(transactional_db, client, monkeypatch):
    User.objects.create_user("Ana")
    monkeypatch.setattr("estandarte.web.accounts.adapter.check_name", str)
    assert "Ya hay alguien con ese nombre" in sign_up(client, "Ana").text


def test_an_invitation_survives_the_way_through_sign_up(client_for):
    client = client_for()
    page = client.get("/accounts/sign-in/?next=/leagues/join/abc/").text
    address = html.unescape(re.search(r'href="(/accounts/sign-up/[^"]*)"', page)[1])
    assert sign_up(client, "Ana", address=address).url == "/leagues/join/abc/"


def test_sign_up_never_leads_to_another_site(client_for):
    assert sign_up(client_for(), "Ana", address="/accounts/sign-up/?next=//elsewhere.invalid/").url == "/"


def test_failed_attempts_lock_a_name_however_it_is_spelt(cast, client):
    for name in ["Lucía", "lucia", "LUCÍA", "Lucìa"] * 2:
        assert "no son correctos" in sign_in(client, name, "wrong").text
    assert "Demasiados intentos fallidos" in sign_in(client, "Lucia").text
    sign_in(client, "Pau")
    assert signed_in_as(client) == "Pau"


def test_changing_a_password_ends_other_sessions_and_unused_links(cast, client_for):
    here, there, link = (
        client_for(cast.marta),
        client_for(cast.marta),
        accounts.issue_reset_link(cast.marta, cast.admin),
    )
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD}
    assert "no es tu contraseña actual" in here.post("/accounts/password/", change | {"oldpassword": "x"}).text
    assert "Tu contraseña se ha cambiado" in here.post("/accounts/password/", change, follow=True).text
    assert (signed_in_as(here), signed_in_as(there), there.get(link).status_code) == ("Marta", None, 410)


def test_guessing_the_current_password_is_limited(cast, client_for):
    client = client_for(cast.marta)
    answers = [client.post("/accounts/password/", {"oldpassword": "x"}) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 5 + [429]
    assert "Espera un minuto" in answers[-1].text


def test_an_account_with_no_password_can_choose_one(client_for):
    client = client_for(User.objects.create_user("Ana"))
    client.post(client.get("/accounts/password/").url, {"password1": NEW_PASSWORD})
    assert User.objects.get().check_password(NEW_PASSWORD)


def test_people_edit_their_details_but_cannot_take_a_name(cast, client_for):
    client = client_for(cast.marta)
    assert "Ya hay alguien" in client.post("/accounts/", {"name": "pau"}).text
    client.post("/accounts/", {"name": "Marta Gil", "email": "marta@example.com"})
    assert User.objects.get_by_natural_key("marta gil").email == "marta@example.com"


def test_the_first_link_makes_one_administrator(client_for):
    link = first_link.issue()
    assert first_link.issue() == link
    assert client_for().get(f"/accounts/first/{'0' * 40}/").status_code == 410
    sign_up(client_for(), "Adela", address=link)
    assert sign_up(client_for(), "Bruno", address=link).status_code == 410
    assert list(User.objects.values_list("name", "is_administrator")) == [("Adela", True)]
    assert first_link.issue() is None
    User.objects.all().delete()
    assert client_for().get(link).status_code == 410


def test_somebody_who_signed_up_first_can_still_use_the_first_link(client_for):
    client, link = client_for(User.objects.create_user("Adela")), first_link.issue()
    client.get(link)
    assert not User.objects.get().is_administrator
    client.post(link)
    assert User.objects.get().is_administrator


def test_only_the_administrator_lists_people_or_makes_links(cast, client_for):
    for address in ("/accounts/people/", f"/accounts/people/{cast.marta.pk}/reset/"):
        assert client_for().post(address).url.startswith("/accounts/sign-in/")
        assert client_for(cast.director).post(address).status_code == 403
    assert "Íñigo Núñez" in client_for(cast.admin).get("/accounts/people/").text
    assert not PasswordReset.objects.exists()


def test_a_reset_link_works_once_on_the_record_and_ends_other_sessions(cast, client_for, clock):
    old_phone, new_phone = client_for(cast.marta), client_for()
    link = client_for(cast.admin).post(f"/accounts/people/{cast.marta.pk}/reset/").context["link"]
    assert "Marta" in new_phone.get(link).text
    assert "demasiado corta" in new_phone.post(link, {"password": "x"}).text
    assert signed_in_as(old_phone) == "Marta"
    clock.advance(hours=47)
    new_phone.post(link, {"password": NEW_PASSWORD})
    assert client_for().post(link, {"password": PASSWORD}).status_code == 410

    cast.marta.refresh_from_db()
    assert (signed_in_as(new_phone), signed_in_as(old_phone)) == ("Marta", None)
    assert cast.marta.check_password(NEW_PASSWORD)
    assert cast.marta.reset_by_link_at == PasswordReset.objects.get(issued_by=cast.admin).used_at == clock.now
    assert PasswordReset.objects.values_list("user__name", "issued_by_name").get() == ("Marta", "Adela")


def test_a_reset_link_ends_with_time_or_with_a_newer_one(cast, client, clock):
    older, newer = accounts.issue_reset_link(cast.marta, cast.admin), accounts.issue_reset_link(cast.marta, cast.admin)
    assert [client.get(link).status_code for link in (older, newer)] == [410, 200]
    clock.advance(hours=48)
    assert client.post(newer, {"password": NEW_PASSWORD}).status_code == 410
    assert User.objects.get(name="Marta").reset_by_link_at is None
