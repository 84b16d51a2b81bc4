use hunch_formats::clues::{self, Cause};
use hunch_formats::{AnalyseLink, Attempt, ClueLinkError, Day, PuzzleLink};
use hunch_rules::{Answer, SecretError};
use hunch_session::analysis::{Edit, stray_digit};
use hunch_session::puzzle::{Opening, Puzzle, PuzzleAction, PuzzlePhase, Unfit};
use hunch_session::{
    Marking, MemoryShelves, Moment, Refusal, Shelf, Shelves, Trouble, World, erase_finished,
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

fn open(query: &str, shelves: &MemoryShelves) -> Opening {
    Opening::of(
        &PuzzleLink::parse(&format!("mode=puzzle&{query}")).unwrap(),
        shelves,
    )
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
    assert_eq!(open("", &shelves), Opening::Deal(1));
    let marked = lock(Some(2))
        .apply(PuzzleAction::Mark(Marking::Digit(4)), &Noon)
        .unwrap();
    assert_eq!(marked.save(&mut shelves, &mut Noon), None);
    assert_eq!(
        open("", &in_a_new_tab(&shelves)),
        Opening::Ready(marked.clone())
    );
    assert_eq!(open("level=3", &shelves), Opening::Deal(3));

    let solved = enter(&marked, "042").unwrap();
    solved.save(&mut shelves, &mut Noon);
    assert_eq!(open("level=2", &shelves), Opening::Ready(solved.clone()));
    assert_eq!(open("", &in_a_new_tab(&shelves)), Opening::Deal(2));

    erase_finished(&mut shelves);
    assert_eq!(open("level=2", &shelves), Opening::Deal(2));

    shelves.set(Shelf::Browser, "hunch.sitting.puzzle.level=2", "v=99");
    assert_eq!(solved.save(&mut shelves, &mut Noon), Some(Trouble::Newer));
}

#[test]
fn shared_clues_must_fit_one_code() {
    let shelves = MemoryShelves::default();
    assert_eq!(
        open(&format!("clues={LOCK}"), &shelves),
        Opening::Ready(lock(None))
    );
    for (clues, fitting) in [("123-0-0", 210), ("123-0-0,124-2-0", 0)] {
        let opening = open(&format!("clues={clues}"), &shelves);
        assert!(matches!(opening, Opening::Unfit(_, Unfit(count)) if count == fitting));
    }
}

#[test]
fn an_analysis_is_edited_row_by_row_and_refuses_what_no_address_holds() {
    let mut link = AnalyseLink::new(Vec::new());
    for edit in [
        Edit::Paste("1234 0A1B\n5678 0A3B".into()),
        Edit::Add("7851 2 0".into()),
        Edit::Remove(0),
        Edit::Digits(1, 7),
    ] {
        link = edit.apply(&link).unwrap();
    }
    assert_eq!(
        link.query(),
        "mode=analyse&from=1&digits=7&clues=5678-0-3,7851-2-0"
    );
    assert_eq!(stray_digit(&link), Some(8));
    assert!(Edit::Digits(1, 3).apply(&link).is_err());
    let Err(ClueLinkError::Clues(error)) = Edit::Add("1234".into()).apply(&link) else {
        panic!("the row has no answer");
    };
    assert_eq!((error.line, error.cause), (Some(3), Cause::NoAnswer));
}
