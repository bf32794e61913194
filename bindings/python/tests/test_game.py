"""Playing, saving and sharing a game."""

import copy
import json

import sudoku_kit as sk
from samples import A3, REPOSITORY


def played():
    game = sk.Game(A3)
    game.toggle_notes(["r1c1", "r1c2"], 5)
    game.set_marks("r2c3", {2, 5, 8})
    game.place("r1c2", 5)
    return game


def test_moves_and_undo():
    game = played()
    assert (game.grid[1], game.notes(0), game.marks("r2c3"), game.givens) == ("5", [], [2, 8], A3)
    assert game.undo()
    assert (game.grid, game.notes(0), game.marks("r2c3"), game.can_redo) == (A3, [5], [2, 5, 8], True)
    game.place(range(3), 1)
    assert game.clashes() == ["r1c1", "r1c2", "r2c1"]
    game.erase(range(81))
    game.auto_marks = True
    assert game.marks("r1c1") == game.candidates("r1c1") == [2, 3, 4, 5, 8]


def test_hints_mend_mistakes_and_then_solve():
    game = sk.Game(A3)
    game.enter("r1c1", 1)
    game.set_marks("r1c2", [1])
    assert game.mistakes() == sk.Mistakes(["r1c1"], ["r1c2"])
    for answer, cell in [("wrong-entry", "r1c1"), ("wrong-marks", "r1c2")]:
        hint = game.hint()
        assert (hint.answer, hint.cell) == (answer, cell)
        game.follow(hint)
    assert not game.mistakes()
    game.apply(game.open_steps().steps[-1])
    assert len(game.next_step().steps) == 1
    for _ in range(81):
        game.follow(game.hint())
    assert (game.solved, game.hint().answer) == (True, "solved")


def test_a_save_and_a_copy_keep_the_moves():
    game = played()
    for other in [sk.Game.load(game.save()), sk.Game.load(json.loads(game.save())), copy.copy(game)]:
        assert other == game
        assert other.undo()
        assert other != game
    for other in [sk.Game.load(game.save(history=False)), sk.Game.from_link(f"https://example.org/#{game.link()}")]:
        assert (other, other.can_undo) == (game, False)
    assert sk.Game.parse(game.link()) == game


def test_games_that_rust_saved_open_and_are_saved_alike():
    saves = (REPOSITORY / "engine/tests/data/saved-0.1.0.jsonl").read_text().splitlines()
    assert saves
    assert [sk.Game.load(saved).save(history=False) for saved in saves] == saves


def test_a_game_with_moves_is_saved_as_javascript_saves_it():
    saved = {
        "givens": "..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...",
        "entries": ".5...............................................................................",
        "marks": {"r2c3": [2, 8]},
        "hidden_marks": {"r2c3": [5]},
        "history": "ALAgAAQBBBI.AKARYACFfA.ASAwAhACIQFqSAZFMZ.",
    }
    assert json.loads(played().save()) == saved
    game = sk.Game.load(saved)
    assert [game.undo() for _ in range(4)] == [True, True, True, False]


def test_the_ladder_of_a_technique_leads_to_it():
    puzzle = sk.generate(technique="skyscraper", seed=2).givens
    assert "skyscraper" not in [step.technique for step in sk.walk(puzzle).steps]
    assert "skyscraper" in [step.technique for step in sk.walk(puzzle, ladder="skyscraper").steps]
