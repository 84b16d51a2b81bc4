use hunch_rules::{Board, Position, Shape, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_minimal_conflict_fits_no_secret_and_has_no_turn_to_spare(
        repeats: bool,
        plays in prop::collection::vec((0u32..120, prop::sample::select(&[7u32, 7, 7, 7, 99][..])), 0..12),
    ) {
        let board = Board::Codes(Shape::new(3, 6, repeats).unwrap());
        let turn = |&(guess, secret): &(u32, u32)| Turn {
            guess: board.nth(guess),
            answer: board.answer(board.nth(guess), board.nth(secret)),
        };
        let turns: Vec<Turn> = plays.iter().map(turn).collect();
        let mut was_told = false;
        let conflict = match board.fit(&turns, || was_told = true) {
            Ok(position) => {
                prop_assert_eq!(position, Position::after(board, &turns));
                Vec::new()
            }
            Err(conflict) => conflict,
        };
        prop_assert_eq!(was_told, !conflict.is_empty());
        let fitting = |without: Option<usize>| {
            let kept = conflict.iter().filter(|&&index| Some(index) != without);
            Position::after(board, &kept.map(|&index| turns[index]).collect::<Vec<_>>()).count()
        };
        prop_assert!(conflict.is_sorted());
        prop_assert_eq!(fitting(None) == 0, Position::after(board, &turns).count() == 0);
        prop_assert!(conflict.iter().all(|&index| fitting(Some(index)) > 0));
    }
}
