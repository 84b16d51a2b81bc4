use hunch_formats::{Grade, Record, Summary};
use hunch_session::path::Path;
use hunch_session::statistics::stars;

const WON: &str = "v=1&id=a&ended=1&began=2026-12-25&mode=bulls&secret=6852&perfect=5";
const THREE_GUESSES: &str = "moves=1234,1567,6852";

fn summary(marks: &str) -> Summary {
    Summary::decode(&format!("{WON}&{marks}")).unwrap()
}

#[test]
fn two_stars_need_skill_and_three_need_every_guess_to_be_good_too() {
    for (marks, expected) in [
        ("", None),
        ("skill=90&good=1", Some(3)),
        ("skill=99&good=0", Some(2)),
        ("skill=100", Some(2)),
        ("skill=89&good=1", Some(2)),
        ("skill=70&good=0", Some(2)),
        ("skill=69&good=0", Some(1)),
        ("skill=100&good=1&hinted=1", Some(1)),
    ] {
        assert_eq!(
            stars(&summary(&format!("{THREE_GUESSES}&{marks}"))),
            expected,
            "{marks}"
        );
    }
    for moves in ["moves=6852", "moves=1234,6852"] {
        assert_eq!(
            stars(&summary(&format!("{moves}&skill=100&good=1"))),
            Some(1)
        );
    }
}

#[test]
fn an_old_record_is_graded_again_and_its_step_stays_done() {
    for (old_exact, exact, skill) in [(0, true, 95), (0, true, 40), (1, false, 40), (0, false, 69)]
    {
        let record = format!("{WON}&{THREE_GUESSES}&skill=95&exact={old_exact}");
        let before = Summary::decode(&record).unwrap();
        let (old, all_good) = (before.grade.unwrap(), Some(skill == 95));
        let new = Grade {
            skill,
            perfect: 5,
            exact,
            all_good,
        };
        let after = Summary::decode(&Record::regrade(&record, new.after(old))).unwrap();
        assert!(!old.is_complete() && after.grade.unwrap().is_complete());
        assert_eq!(stars(&after), Some(if skill == 95 { 3 } else { 2 }));
        assert_eq!(
            [before, after].map(|round| Path::of(&[round], &[]).done()),
            [1, 1]
        );
    }
}
