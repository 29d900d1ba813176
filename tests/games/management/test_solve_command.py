import io
import json
import random
import re

import pytest
from django.core.management import CommandError, call_command

from games.engine.solver.positions import BadPosition, Habits, read_all, read_position

pytestmark = pytest.mark.pure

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


INDENTED = json.dumps(POSITION, indent=2)


@pytest.mark.parametrize(
    "text",
    [
        f"{INDENTED}\n{INDENTED}",
        json.dumps([POSITION] * 2),
        json.dumps([POSITION] * 2, indent="\t"),
        json.dumps({"positions": [POSITION] * 2}, indent=4),
        f"[\n{line()},\n{line()},\n]",
        f"{line()},\n{line()},",
        line() + line(),
        f"\ufeff{line()}\n\ufeff{line()}",
        f"```json\n// one\n{line()} # two\n/* three\n*/{line()}\n```",
        repr([POSITION] * 2),
        re.sub('"(.*?)"', "\u201c\\1\u201d", line() * 2).replace(" ", "\xa0"),
        "{id: café, table: [[R1 R2 R3]], rack: [red 4, 9b,], opened: true}\n" * 2,
        '{"ID": "café", "Board": "r1 r2 r3", "hand": "r4, b9", "hasOpened": 1}' * 2,
    ],
)
def test_positions_are_read_however_they_are_laid_out(solve, capsys, text):
    solve(text)
    assert capsys.readouterr() == (f"{json.dumps(ANSWER)}\n" * 2, "")


@pytest.mark.parametrize("id_", ["a // b", "# ,] /*", "it's \u201cx\u201d\u2028\\", '"', -7])
def test_what_is_in_a_string_is_left_alone(id_):
    assert read_position(line(id=id_, note=1e-9, hand="ignored")).id == id_


@pytest.mark.parametrize(
    ("tile", "spellings"),
    [
        ("B4", ["b4", "4b", "4B", " B 4 ", "B04", "blue 4", "Blue-4", "BLUE_4", "4 blue", "blue4"]),
        ("B4", ["\uff22\uff14", ["blue", 4], [4, "b"], {"color": "blue", "value": 4}]),
        ("G13", ["green 13", "13g", "k13", "black 13", {"Colour": "K", "number": "13"}]),
        ("Y1", ["yellow 1", "o1", "1 orange"]),
        ("J", ["j", "Joker", "JK", "*", "wild", "joker2", "red joker", "🃏", {"isJoker": True}]),
    ],
)
def test_a_tile_has_many_spellings(tile, spellings):
    for spelling in spellings:
        assert read_position(line(rack=[spelling])).rack == (tile,), spelling


@pytest.mark.parametrize(
    "tile", ["bl4", "u4", "J1", "?", "R1-R3", "R4-6", "R0", "R123", "red", "4", 17, None, {}]
)
def test_a_tile_that_could_be_several_things_is_refused(tile):
    with pytest.raises(BadPosition, match="Unknown tile"):
        read_position(line(rack=[tile]))


@pytest.mark.parametrize(
    "written",
    [
        ["r1 r2 r3", "b7, b8, b9"],
        "R1 R2 R3 | B7 B8 B9",
        [{"tiles": ["R3", "R1", "R2"]}, {"tiles": ["B7", "B8", "B9"]}],
        ["b7", "r1", "b8", "r2", "b9", "r3"],
    ],
)
def test_a_table_has_many_shapes(written):
    melds = {("R1", "R2", "R3"), ("B7", "B8", "B9")}
    assert set(read_position(line(table=written)).table) == melds


def test_other_solvers_colours_are_read_and_the_answer_says_how(solve, capsys):
    solve(line(table=[["k5", "b5", "o5"]], rack=["r5", "k6"]))
    output = capsys.readouterr()
    (answer,) = answers(output.out)
    assert (answer["tiles"], sorted(*answer["table"])) == (1, ["B5", "G5", "R5", "Y5"])
    assert output.err == "The answers write black as G.\nThe answers write orange as Y.\n"


@pytest.mark.parametrize(
    ("rack", "colours"),
    [
        (["k5", "g5", "r5"], "k=Y"),
        (["o5", "y5", "r5"], "o=green"),
        (["b5", "black 5", "r5"], "b=B"),
    ],
)
def test_colours_that_could_be_read_two_ways_need_the_option(solve, capsys, rack, colours):
    with pytest.raises(CommandError):
        solve(line(rack=rack))
    assert "--colours" in capsys.readouterr().err
    solve(line(rack=rack), f"--colours={colours}")
    assert answers(capsys.readouterr().out)[0]["tiles"] == 3


def test_whether_the_player_has_opened_is_never_guessed(solve, capsys):
    text = '{"table": [["b4", "b5", "b6"]], "rack": ["b7"]}'
    with pytest.raises(CommandError):
        solve(text)
    assert "--has-opened" in capsys.readouterr().err
    solve(text, "--has-opened")
    solve(text, "--no-has-opened")
    assert [(one["id"], one["tiles"]) for one in answers(capsys.readouterr().out)] == [
        (1, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (INDENTED.replace('"R2",', '"R2"'), "Not JSON, on line 7"),
        (json.dumps([POSITION] * 3, indent=2)[:-30], "Not JSON"),
        (f"[\n{line()}\n{line()}\n{line()}\n]", "Not JSON, on line 3"),
        ("id,table,rack\n" + "1,R1 R2 R3,R4\n" * 40, "starts with {"),
        ('["b4", "b5", "b6"]', "with a table and a rack"),
        ((line(rack=["u4"]) + "\n") * 40, "and 34 more"),
        (json.dumps([POSITION | {"table": ["R1", "R2", "B9"]}] * 9), "Line 1, position 1: "),
    ],
)
def test_a_refusal_comes_once_with_its_cause_and_an_example_that_works(solve, capsys, text, cause):
    with pytest.raises(CommandError) as refusal:
        solve(text)
    (complaint,) = capsys.readouterr().err.splitlines()
    assert cause in complaint
    assert read_position(str(refusal.value).splitlines()[-1]).rack


def test_damaged_input_is_read_or_refused_and_never_crashes():
    chance = random.Random(1)
    pieces = [*"[]{},:\"'\n\\#*-09 jb\x00", "null", "[]", "{}", "true", "1e999", "/*"]
    outcomes = set()
    for _ in range(2000):
        text = list(chance.choice([line(), INDENTED, f"[{line()}]"]))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text))
            text[place : place + chance.randrange(5)] = chance.choice(pieces)
        for entry in read_all("".join(text), Habits()):
            assert bool(entry.position) != bool(entry.fault)
            outcomes.add(bool(entry.position))
    assert outcomes == {True, False}
