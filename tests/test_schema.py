"""Generated requests, valid and not, to every route: none may get a 500, or an answer that breaks the schema."""

import subprocess
import sys

from django.core.management import call_command

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# A channel, once added or tested, would call a real service. Deleting the account or its token would end the run.
LEFT_OUT = r"^(POST /api/v1/me/channels/.*|DELETE /api/v1/me/|DELETE /api/v1/me/tokens/.*|GET /api/v1/schema/)$"

CONFIGURATION = """
[parameters]
table_id = "{id}"
invite = "{invite}"
game = "red_ten"
number = 1
"""


def test_the_schema_is_valid_and_draws_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", file=tmp_path / "schema.yaml")
    assert "/api/v1/tables/{table_id}/moves/" in (tmp_path / "schema.yaml").read_text(encoding="utf-8")


def test_no_request_gets_a_500_or_an_answer_that_breaks_the_schema(server, tmp_path):
    player = server.sign_up()
    options = {"game": "red_ten", "bots": 4, "bot_level": "easy", "hands": 9, "practice": True}
    view = player.post("tables/", json=options).json()
    path = f"tables/{view['id']}/"
    while not view["results"]:
        if moves := view["hand"]["legal_moves"]:
            view = player.post(path + "moves/", json={"turn": view["hand"]["turn"], **moves[-1]}).json()
        else:
            view = player.get(path, params={"after": view["version"], "wait": 25}).json()
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION.format(**view) + '"query.wait" = 0\n')

    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/schema/"),
            *("--header", f"Authorization: {player.headers['Authorization']}"),
            *("--checks", CHECKS, "--exclude-name-regex", LEFT_OUT, "--phases", "fuzzing"),
            *("--seed", "1", "--max-examples", "15", "--generation-database", "none"),
            *("--suppress-health-check", "all", "--warnings", "off", "--request-timeout", "90", "--no-color"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
