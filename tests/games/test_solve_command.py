import io
import json

import pytest
from django.core.management import CommandError, call_command

POSITION = {"id": "café", "table": [["R1", "R2", "R3"]], "rack": ["R4", "B9"], "opened": True}
ANSWER = {"id": "café", "tiles": 1, "table": [["R1", "R2", "R3", "R4"]]}


def line(**changes):
    return json.dumps(POSITION | changes, ensure_ascii=False)


def answers(output):
    return [json.loads(answer) for answer in output.splitlines()]


@pytest.fixture
def solve(tmp_path):
    def run(text, *options, encoding="utf-8"):
        path = tmp_path / "positions.jsonl"
        path.write_bytes(text.encode(encoding))
        call_command("solve", str(path), *options)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(solve, capsys, encoding, newline):
    solve(newline.join(["", line(), " ", line()]), encoding=encoding)
    assert answers(capsys.readouterr().out) == [ANSWER, ANSWER]


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(line().encode())))
    call_command("solve", "-")
    assert answers(capsys.readouterr().out) == [ANSWER]


def test_the_opening_rule_holds_until_the_player_has_opened(solve, capsys):
    solve(line(opened=False))
    assert answers(capsys.readouterr().out) == [ANSWER | {"tiles": 0, "table": POSITION["table"]}]


def test_points_can_be_the_objective(solve, capsys):
    solve(line(table=[], rack=["R1", "R2", "R4", "R5", "B12", "B13", "J"]), "--objective=points")
    assert answers(capsys.readouterr().out)[0]["table"] == [["J", "B12", "B13"]]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("{oops", "Not JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("[]", "Expected `object`"),
        ('{"id": 1, "table": [], "opened": true}', "missing required field `rack`"),
        (line(opened="no"), "$.opened"),
        (line(rack=["R14"]), "Unknown tile 'R14'"),
        (line(table=[["R1", "R2", "R4"]]), "Invalid meld [R1 R2 R4]"),
        (line(rack=["R1", "R1"]), "3 copies of R1"),
        (line(rack=["J"] * 5), "5 copies of J"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_answered(solve, capsys, bad, reason):
    with pytest.raises(CommandError, match="1 bad line"):
        solve(f"{line()}\n\n{bad}\n{line()}")
    output = capsys.readouterr()
    assert answers(output.out) == [ANSWER, ANSWER]
    assert output.err.startswith("Line 3: ")
    assert reason in output.err


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*absent"):
        call_command("solve", str(tmp_path / "absent"))


def test_an_empty_file_is_remarked_on(solve, capsys):
    solve("\n")
    assert capsys.readouterr() == ("", "The input holds no positions.\n")
