use hunch_formats::clues;
use hunch_formats::{Attempt, Day, Fields, PuzzleLink};
use hunch_rules::{Answer, SecretError};
use hunch_session::puzzle::{self, Puzzle, PuzzleAction, PuzzlePhase, Puzzles, Unfit};
use hunch_session::saves::erase_finished;
use hunch_session::{
    Assisted, Marking, MemoryShelves, Moment, Refusal, Shelf, Shelves, Slot, Trouble, Want, World,
};

const LOCK: &str = "682-1-0,614-0-1,206-0-2,738-0-0,780-0-1";

struct Noon;

impl World for Noon {
    fn now(&self) -> Moment {
        Moment {
            millis: 12,
            today: Day::FIRST_DAILY,
            hour: 12,
        }
    }

    fn roll(&mut self) -> u32 {
        4
    }
}

fn lock(level: Option<u8>) -> Puzzle {
    Puzzle::new(Attempt::new(clues::read(LOCK).unwrap(), level)).unwrap()
}

fn enter(puzzle: &Puzzle, text: &str) -> Result<Puzzle, Refusal> {
    puzzle.apply(PuzzleAction::Enter(text.into()), &Noon)
}

fn slot(query: &str, shelves: &MemoryShelves) -> Result<Slot<Puzzles>, Unfit> {
    let link = PuzzleLink::read(&Fields::parse(query)).unwrap();
    puzzle::slot(&link.source, shelves)
}

/// The puzzle that a link opens on, or else the level at which one is to be dealt.
fn open(query: &str, shelves: &MemoryShelves) -> Result<Puzzle, u8> {
    let game = slot(query, shelves)
        .unwrap()
        .open(&mut shelves.clone(), &mut Noon)
        .game;
    match (game.current(), game.wants()) {
        (None, Some(Want::Puzzle { level, .. })) => Err(level),
        (puzzle, _) => Ok(puzzle.unwrap().clone()),
    }
}

fn act(action: PuzzleAction, shelves: &mut MemoryShelves) -> Option<Trouble> {
    let slot = slot("level=2", shelves).unwrap();
    let opened = slot.open(shelves, &mut Noon);
    let played = slot.apply(&opened.game, action, shelves, &mut Noon);
    opened.trouble.or(played.unwrap().trouble)
}

fn in_a_new_tab(shelves: &MemoryShelves) -> MemoryShelves {
    let mut kept = MemoryShelves::default();
    for key in shelves.keys(Shelf::Browser) {
        kept.set(
            Shelf::Browser,
            &key,
            &shelves.get(Shelf::Browser, &key).unwrap(),
        );
    }
    kept
}

#[test]
fn a_wrong_answer_is_shown_the_clue_that_it_breaks() {
    let wrong = enter(&lock(None), "052").unwrap();
    let PuzzlePhase::Broke { row, would, .. } = wrong.phase() else {
        panic!("052 is wrong");
    };
    assert_eq!((row, would), (1, Answer::Score { bulls: 0, cows: 0 }));

    let solved = enter(&wrong, "0 4 2").unwrap();
    assert!(matches!(solved.phase(), PuzzlePhase::Solved(_)) && !solved.attempt().is_clean());
    assert_eq!(enter(&solved, "042"), Err(Refusal::OutOfTurn));
}

#[test]
fn what_is_no_answer_costs_nothing_and_a_hint_does() {
    let puzzle = lock(Some(1));
    assert!(matches!(enter(&puzzle, "04"), Err(Refusal::Entry(_))));
    assert_eq!(
        enter(&puzzle, "044"),
        Err(Refusal::Secret(SecretError::RepeatsADigit))
    );
    assert!(enter(&puzzle, "042").unwrap().attempt().is_clean());
    let hinted = puzzle.apply(PuzzleAction::Hinted, &Noon).unwrap();
    assert!(!enter(&hinted, "042").unwrap().attempt().is_clean());
}

#[test]
fn a_dealt_puzzle_waits_at_its_level_until_it_is_solved() {
    let mut shelves = MemoryShelves::default();
    assert_eq!(open("", &shelves), Err(1));
    let marked = lock(Some(2))
        .apply(PuzzleAction::Mark(Marking::Digit(4)), &Noon)
        .unwrap();
    let deal = PuzzleAction::Dealt(clues::read(LOCK).unwrap());
    act(deal.clone(), &mut shelves);
    assert_eq!(
        act(PuzzleAction::Mark(Marking::Digit(4)), &mut shelves),
        None
    );
    assert_eq!(open("", &in_a_new_tab(&shelves)), Ok(marked.clone()));
    assert_eq!(open("level=3", &shelves), Err(3));

    let solved = enter(&marked, "042").unwrap();
    act(PuzzleAction::Enter("042".into()), &mut shelves);
    assert_eq!(open("level=2", &shelves), Ok(solved.clone()));
    assert_eq!(open("", &in_a_new_tab(&shelves)), Err(2));

    erase_finished(&mut shelves, Day::FIRST_DAILY);
    assert_eq!(open("level=2", &shelves), Err(2));

    shelves.set(Shelf::Browser, "hunch.sitting.puzzle.level=2", "v=99");
    assert_eq!(act(deal.clone(), &mut shelves), Some(Trouble::Newer));

    let mut shelves = MemoryShelves::default();
    shelves.set(
        Shelf::Browser,
        "hunch.sitting.puzzle.level=2",
        "v=1&clues=682-1-0&level=2",
    );
    assert_eq!(act(deal, &mut shelves), Some(Trouble::SetAside));
}

#[test]
fn shared_clues_must_fit_one_code() {
    let shelves = MemoryShelves::default();
    assert_eq!(open(&format!("clues={LOCK}"), &shelves), Ok(lock(None)));
    for (clues, fitting) in [("123-0-0", 210), ("123-0-0,124-2-0", 0)] {
        assert_eq!(
            slot(&format!("clues={clues}"), &shelves).err(),
            Some(Unfit(fitting))
        );
    }
}
