"""`earshot route`, and boards played with --map."""

import json
import math
import random
import re
from itertools import pairwise

import pytest
from harness import ROOT, run

MOVING_AI = ROOT.parent / "shared/data/movingai"
SEARCHES = ["shortest", "bfs", "dfs"]
STEPS = {
    8: [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right],
    4: [(0, 1), (1, 0), (0, -1), (-1, 0)],
    3: [(0, 1), (1, 0), (1, 1)],
}


def octile(rows):
    drawing = "".join("".join(".@"[cell] for cell in row) + "\n" for row in rows)
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n{drawing}"


def moves_from(rows, cell, moves):
    def is_open(row, column):
        return 0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] == 0

    row, column = cell
    for down, right in STEPS[moves]:
        beside = is_open(row + down, column) and is_open(row, column + right)
        if is_open(row + down, column + right) and (beside or moves == 3):
            yield row + down, column + right


def least_costs(rows, moves, cost):
    """From the top left corner, by plain relaxation, which shares nothing with the program."""
    best, changed = {(0, 0): 0}, [(0, 0)]
    for cell in changed:
        for neighbor in moves_from(rows, cell, moves):
            through = best[cell] + cost(cell, neighbor)
            if through < best.get(neighbor, math.inf) - 1e-9:
                best[neighbor] = through
                changed.append(neighbor)
    return best


@pytest.fixture
def route(write):
    def across(rows, *options, start="0,0", goal=None, form=json.dumps):
        goal = goal or f"{len(rows) - 1},{len(rows[0]) - 1}"
        return run("route", write("board", form(rows)), "--from", start, "--to", goal, *options)

    return across


@pytest.mark.parametrize("form", [json.dumps, octile])
def test_a_route_is_its_size_and_then_its_cells(route, form):
    result = route([[0, 1, 1], [0, 0, 0], [1, 0, 0]], form=form)
    assert result.stdout == "Moves 3. Length 3.41.\n0,0 -> 1,0 -> 1,1 -> 2,2\n"
    assert (result.returncode, result.stderr) == (0, "")


def test_a_route_to_the_start_has_no_moves(route):
    assert route([[0]]).stdout == "Moves 0. Length 0.00.\n0,0\n"


@pytest.mark.parametrize("rows", [[[0, 1, 0]], [[1, 0]], [[0, 1]], [[0, 1], [1, 0]]])
def test_no_way_through_is_status_1(route, rows):
    result = route(rows)
    assert (result.returncode, result.stdout) == (1, "No route.\n")


def test_three_moves_cut_corners_and_never_go_back(route):
    assert route([[0, 1], [1, 0]], "--moves", 3).stdout == "Moves 1. Length 1.41.\n0,0 -> 1,1\n"
    assert route([[0, 0]], "--moves", 3, start="0,1", goal="0,0").stdout == "No route.\n"


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("moves", STEPS)
def test_routes_on_random_boards_are_legal_and_as_short_as_promised(route, moves, search):
    dice, outcomes = random.Random(moves), set()
    for _ in range(25):
        rows = [[int(dice.random() < 0.27) for _ in range(12)] for _ in range(9)]
        rows[0][0] = rows[8][11] = 0
        result = route(rows, "--moves", moves, "--search", search)
        shortest = least_costs(rows, moves, math.dist).get((8, 11))
        outcomes.add(result.returncode)
        if shortest is None:
            assert result.stdout == "No route.\n"
            continue
        cells = [(int(r), int(c)) for r, c in re.findall(r"(\d+),(\d+)", result.stdout)]
        length = sum(math.dist(*step) for step in pairwise(cells))
        assert result.stdout.startswith(f"Moves {len(cells) - 1}. Length {length:.2f}.\n")
        assert (cells[0], cells[-1], len(set(cells))) == ((0, 0), (8, 11), len(cells))
        assert all(after in moves_from(rows, before, moves) for before, after in pairwise(cells))
        if search == "shortest":
            assert length == pytest.approx(shortest)
        if search == "bfs":
            assert len(cells) - 1 == least_costs(rows, moves, lambda *_: 1)[8, 11]
    assert outcomes == {0, 1}


@pytest.fixture(scope="module")
def maze(tmp_path_factory):
    """One passage that winds through all of 1,024 by 1,024, far too long for any recursion."""
    wall = [1] * 1023
    pattern = [[0] * 1024, [*wall, 0], [0] * 1024, [0, *wall]]
    path = tmp_path_factory.mktemp("maze") / "maze.json"
    path.write_text(json.dumps(pattern * 256))
    return path


@pytest.mark.parametrize("search", SEARCHES)
def test_the_largest_maze_is_solved(maze, search):
    result = run("route", maze, "--from", "0,0", "--to", "1023,0", "--search", search)
    moves = 512 * 1025 - 1
    assert result.stdout.startswith(f"Moves {moves}. Length {moves}.00.\n0,0 -> 0,1 -> ")
    assert result.stdout.count("->") == moves


def test_the_largest_maze_is_played(maze, play):
    result = play(["step east", "turn"], "--map", maze)
    assert "You are in a corridor." in result.stdout
    assert result.stdout.endswith("It is turn 2.\n")


def test_scenarios_give_a_bare_length_or_none(write):
    board = write("b.map", octile([[0, 0, 1, 0], [0, 0, 1, 0]]))
    trips = "version 1\n0\tb.map\t4\t2\t0\t0\t1\t1\t0\n\n0\tb.map\t4\t2\t0\t0\t3\t0\t0\n"
    diagonal, cut_off = run("route", board, "--scenarios", write("b.scen", trips)).stdout.split()
    assert (float(diagonal), cut_off) == (pytest.approx(math.sqrt(2), abs=0.001), "none")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[[0, 0],\n [0, 2]]", ":2: Unexpected 2 in row 2."),
        ("[[0, 0]", ":1: The board is missing a closing bracket."),
        ("[]", ":1: The board has no cells."),
        ("Dear diary.", ":1: This is not a board"),
        ("type octile\nheight 1\nwidth 2\nmap\n.x\n", ":5: Column 2 is not a Moving AI cell."),
        (json.dumps([[0] * 1025]), ":1: The board is larger than 1,024 by 1,024."),
        (json.dumps([[0]] * 1025), ":1: The board is larger than 1,024 by 1,024."),
    ],
    ids=["digit", "bracket", "empty", "prose", "cell", "wide", "tall"],
)
def test_a_broken_board_is_refused_by_file_and_line(write, text, fault):
    board = write("board", text)
    result = run("route", board, "--from", "0,0", "--to", "0,0")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{board}{fault}")


def test_a_cell_off_the_board_is_an_error_and_a_bad_flag_is_wrong_usage(route):
    result = route([[0, 0]], goal="1,0")
    assert result.returncode == 1
    assert result.stderr.startswith("Row 1, column 0 is off the board")
    for options in (["--moves", 5], ["--search", "best"]):
        assert route([[0, 0]], *options).returncode == 2
    assert route([[0, 0]], goal="east").returncode == 2


@pytest.mark.parametrize("form", [json.dumps, octile])
def test_a_board_is_played_from_its_first_open_cell_to_the_farthest(play, write, form):
    rows = [[1, 0, 0, 0, 1, 1], [1, 1, 1, 0, 1, 0], [0, 0, 0, 0, 1, 0]]
    steps = [f"step {way}" for way in ("east", "east", "south", "south", "west", "west", "west")]
    result = play([*steps, "turn", "down"], "--map", write("board", form(rows)))
    assert "It is turn 8.\nYou find the way out. You have won" in result.stdout


@pytest.mark.skipif(not MOVING_AI.is_dir(), reason=f"the Moving AI maps are not in {MOVING_AI}")
@pytest.mark.parametrize("name", ["arena", "den312d", "brc997d", "lak303d", "8room_000"])
def test_every_published_moving_ai_length(name):
    scenarios = MOVING_AI / f"{name}.map.scen"
    trips = [line.split() for line in scenarios.read_text().splitlines()[1:] if line.strip()]
    lengths = run("route", MOVING_AI / f"{name}.map", "--scenarios", scenarios).stdout.split()
    assert lengths.count("none") == (10 if name == "brc997d" else 0)
    for trip, length in zip(trips, lengths, strict=True):
        # A goal that is cut off is published with a length of 0.
        if float(trip[8]) == 0 and trip[4:6] != trip[6:8]:
            assert length == "none", trip
        else:
            assert float(length) == pytest.approx(float(trip[8]), abs=0.01), trip
