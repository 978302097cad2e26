from tests.conftest import PASSWORD
from tests.nodes import KEY, Visitor


def test_nodes_share_logins(serve, postgres, tmp_path):
    shared = {"DATABASE_URL": postgres.new_database(), "ESTANDARTE_SECRET_KEY": KEY}
    one, other = serve(tmp_path / "one", **shared), serve(tmp_path / "other", **shared)
    marta = Visitor()
    answer = marta.submit(one.url + "/accounts/sign-up/", {"username": "Marta", "password1": PASSWORD})
    assert answer.status_code == 200, one.log
    assert "Marta" in marta.get(other.url + "/accounts/").text
    assert list(tmp_path.glob("*/*.sqlite3")) == []
