"""Calling the API as a program would."""

from django.test import Client

from estandarte.web.api.actions import issue_token


class Bot:
    def __init__(self, league, user=None, token=None):
        self.token = token or (user and issue_token(user, f"bot {user.api_tokens.count()}"))
        headers = {"accept-language": "en"} | ({"authorization": f"Bearer {self.token}"} if self.token else {})
        self.client = Client(headers=headers, enforce_csrf_checks=True)
        self.root = f"/api/v1/leagues/{league.slug}"

    def send(self, method, path="", **body):
        arguments = {} if method == "get" else {"data": body, "content_type": "application/json"}
        return getattr(self.client, method)(self.root + path, **arguments)

    def get(self, path=""):
        response = self.send("get", path)
        assert response.status_code == 200, response.content
        return response.json()

    def order(self, text, banner="g1.1", version="", round_number=1):
        return self.send("put", f"/rounds/{round_number}/orders/{banner}", order=text, version=version)


def error(response):
    assert response.json().keys() == {"code", "rule", "message"}
    return response.status_code, response.json()["code"]
