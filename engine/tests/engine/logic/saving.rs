//! Saved games, which must open in every later release.

use sudoku_engine::{Budget, Digit, DigitSet, Game, Hint, Rng, hint, hint_within, solve};

use super::{INKALA, cell};

const SAVED: &str = concat!(
    r#"{"givens":"..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...","#,
    r#""entries":"3...............................................................................3","#,
    r#""marks":{"r1c2":[2,5,8],"r9c1":[5]}}"#
);

fn load(text: &str) -> Result<Game, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

#[test]
fn the_form_of_a_saved_game_is_frozen() {
    let mut game = Game::new(SAVED[11..92].parse().unwrap());
    game.enter(cell("r1c1"), Digit::new(3)).unwrap();
    game.enter(cell("r9c9"), Digit::new(3)).unwrap();
    game.set_marks(cell("r1c2"), [2, 5, 8].into_iter().filter_map(Digit::new).collect());
    game.set_marks(cell("r9c1"), DigitSet::of(Digit::new(5).unwrap()));
    assert_eq!(serde_json::to_string(&game).unwrap(), SAVED);
    assert_eq!(load(SAVED), Ok(game));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        (r#""3.."#, r#""3.5"#, "r1c3 is a given"),
        (r#""3.."#, r#""3."#, "80 cells"),
        ("r9c1", "r9c0", "is not a cell"),
        ("[5]", "[10]", "a digit from 1 to 9"),
        ("entries", "entires", "missing field `entries`"),
    ] {
        assert!(load(&SAVED.replace(good, bad)).unwrap_err().contains(cause), "{bad}");
    }
}

#[test]
fn a_damaged_save_that_loads_gets_a_true_hint() {
    let (mut rng, mut placed) = (Rng::new(6), 0);
    for _ in 0..1000 {
        let mut bytes = SAVED.as_bytes().to_vec();
        bytes[rng.below(SAVED.len())] = b"0123456789.,[]\"x"[rng.below(16)];
        let Ok(game) = serde_json::from_slice::<Game>(&bytes) else { continue };
        assert!(game.givens().filled().all(|(cell, digit)| game.grid().get(cell) == Some(digit)));
        if let Some(placement) = hint(&game).steps().last().and_then(|step| step.placement) {
            assert_eq!(solve(game.givens()).unique().unwrap().get(placement.cell), Some(placement.digit));
            placed += 1;
        }
    }
    assert!(placed > 20, "{placed}");
}

#[test]
fn a_hint_of_nested_chains_survives_being_saved() {
    let hint = hint_within(&Game::new(INKALA.parse().unwrap()), Budget::new(1_000_000));
    assert_eq!(serde_json::from_str::<Hint>(&serde_json::to_string(&hint).unwrap()).unwrap(), hint);
}
