#![no_main]

use hunch_formats::Day;
use hunch_session::saves::{self, AnyGame, Saved};
use hunch_session::{Game, MemoryShelves, Route, Shelf, Shelves, Standing, move_old_pegs};

// Each line is what follows `hunch.sitting.` in a key, a space and its save.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let today = Day::new(2027, 1, 1).unwrap();
    for (name, save) in text.lines().filter_map(|line| line.split_once(' ')) {
        let (key, mut shelves) = (format!("hunch.sitting.{name}"), MemoryShelves::default());
        shelves.set(Shelf::Browser, &key, save);
        if let Ok(route) = Route::parse(&name.replacen("puzzle.", "mode=puzzle&", 1), today)
            && let Some(once) = rewritten(&route, &shelves)
        {
            let mut later = MemoryShelves::default();
            later.set(Shelf::Browser, &key, &once);
            assert_eq!(rewritten(&route, &later), Some(once));
        }
        move_old_pegs(&mut shelves);
        let mut under_way = saves::under_way(&shelves, today);
        under_way.retain(|saved| saved.standing() == Standing::UnderWay);
        saves::erase_finished(&mut shelves, today);
        let left = saves::under_way(&shelves, today);
        assert!(under_way.iter().all(|saved| left.contains(saved)));
    }
});

/// What the save of `route` is written as once it has been read.
fn rewritten(route: &Route, shelves: &dyn Shelves) -> Option<String> {
    Some(match Saved::at(route, shelves)?.game {
        AnyGame::Rounds(game) => game.encode(),
        AnyGame::Duel(game) => game.encode(),
        AnyGame::YouHide(game) => game.encode(),
        AnyGame::Class(game) => game.encode(),
        AnyGame::Match(game) => game.encode(),
        AnyGame::Puzzles(game) => game.encode(),
        AnyGame::Fib(game) => game.encode(),
        AnyGame::Lock(game) => game.encode(),
        AnyGame::Climb(game) => game.encode(),
    })
}
