"""Callers of the API, in the test's own process."""

import json

from django.test import Client


class Visitor:
    """Each call returns Django's response; `ok` and `refused` check one and give its JSON."""

    def __init__(self, token=None, player_id=None, **headers):
        self.id = player_id
        self.token = token
        authorization = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(enforce_csrf_checks=True, headers=authorization | headers)

    @classmethod
    def guest(cls, name="Léa", **headers):
        welcome = ok(cls(**headers).post("guests/", name=name, client="api"), 201)
        return cls(welcome["token"], welcome["player"]["id"], **headers)

    def get(self, path, /, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def send(self, method, path, /, **body):
        csrf = self.client.cookies.get("csrftoken")
        return self.client.generic(
            method,
            f"/api/v1/{path}",
            json.dumps(body) if body else "",
            "application/json",
            headers={"X-CSRFToken": csrf.value} if csrf else {},
        )

    def post(self, path, /, **body):
        return self.send("POST", path, **body)

    def put(self, path, /, **body):
        return self.send("PUT", path, **body)

    def patch(self, path, /, **body):
        return self.send("PATCH", path, **body)

    def delete(self, path, /, **body):
        return self.send("DELETE", path, **body)


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def refused(response, status, code):
    error = ok(response, status)
    assert error["code"] == code, error
    assert error["detail"]
    return error
