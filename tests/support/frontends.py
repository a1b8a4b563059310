"""What the tests of the engine, the server and the page share."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib import import_module

import pytest

COMMAND = [sys.executable, "-m", "naipes_fast"]
ESCOBA = {"game": "escoba", "view": {"hand": ["7o", "3c", "12b"], "table": ["5e", "3b", "1o"]}}
CHINCHON = {"game": "chinchon", "view": {"hand": "1o 2o 3o 7c 7e 11b 12b", "discards": "5c 7b"}}


def lacking(what):
    """CI installs everything, so there a skip would hide a test that never ran."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])


def module(name):
    try:
        return import_module(name)
    except ModuleNotFoundError:
        return lacking(name)


class Server:
    def __init__(self, process, port):
        self.process, self.port, self.url = process, port, f"http://127.0.0.1:{port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def send(self, method, path, body=None, headers=None):
        """The response, with its bytes in `.body`. A dict is sent as JSON."""
        with closing(self.connect()) as connection:
            text = json.dumps(body) if isinstance(body, dict) else body
            connection.request(method, path, text, headers or {})
            response = connection.getresponse()
            response.body = response.read()
        return response

    def post(self, path, body=None, headers=None):
        response = self.send("POST", path, body, headers)
        return response.status, json.loads(response.body)

    def get(self, path):
        return json.loads(self.send("GET", path).body)


@contextmanager
def serving(*flags, command=COMMAND):
    module("starlette"), module("uvicorn")
    command = [*command, "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]
            yield Server(process, int(port))
        finally:
            process.kill()
