"""Run the real command in this process, and check worked cases against it."""

import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

import pytest
from ruamel.yaml import YAML

from estandarte.cli import main

CASES = Path(__file__).with_name("cases")
COMPARED_WHOLE = {"banners", "constructions", "sites", "points", "damage"}


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def estandarte(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err), pytest.raises(SystemExit) as ending:
        main([str(argument) for argument in arguments])
    return Run(ending.value.code or 0, out.getvalue(), err.getvalue())


def cases(*patterns):
    """Parametrize a test with `command` and `case` for every case in the matching files."""
    books = [YAML(typ="safe").load(file) for pattern in patterns for file in sorted(CASES.glob(pattern))]
    assert books, f"no case files match {patterns}"
    each = [pytest.param(book["command"], case, id=case["name"]) for book in books for case in book["cases"]]
    return pytest.mark.parametrize(("command", "case"), each)


def check_case(command, case, folder):
    """`expect` maps paths in the JSON answer to values, or is `rejected`, with the message in an optional `saying`."""
    file = folder / "case.json"
    file.write_text(json.dumps(case["given"]))
    run = estandarte(*command.split(), file, "--json")
    if case["expect"] == "rejected":
        assert (run.status, run.out) == (2, "")
        assert case.get("saying", str(file)) in run.err
        return
    for path, wanted in json.loads(json.dumps(case["expect"])).items():
        found = run.json
        for part in path.split("/"):
            found = found[int(part)] if isinstance(found, list) else found[part]
        assert _trimmed(found, wanted, part) == wanted, path
    for_people = estandarte(*command.split(), file)
    assert (for_people.status, for_people.err) == (0, "")


def _trimmed(found, wanted, key):
    """Drop the keys that a case does not speak of."""
    if isinstance(found, dict) and isinstance(wanted, dict) and key not in COMPARED_WHOLE:
        return {name: _trimmed(found[name], wanted[name], name) for name in wanted if name in found}
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return [_trimmed(item, like, None) for item, like in zip(found, wanted, strict=True)]
    return found
