//! From stored records to what the page shows of them.

use hunch_formats::{Day, Grade, Item, Mode, Played, Summary};
use hunch_protocol::clerk::{Listed, Overview, Report};
use hunch_rules::Status;
use hunch_session::path::Path;
use hunch_session::statistics::{self, Dailies, is_gradable};

/// How many rounds are sent for grading at a time.
const GRADING_BATCH: usize = 20;

pub fn statistics(stored: &[String], today: Day, listed: usize) -> Report {
    let (summaries, records) = oldest_first(stored.iter());
    let newest_first = || summaries.iter().zip(&records).rev();
    let row = |(summary, &record): (&Summary, &&String)| Listed {
        summary: summary.clone(),
        record: record.clone(),
    };
    let ungraded = newest_first().filter(|(round, _)| lacks_grade(round) && is_gradable(round));
    let replay = |index: usize| Some(Played::decode(records[index]).ok()?.round);
    Report {
        trend: statistics::trend(&summaries, &replay),
        games: statistics::games(&summaries, today),
        rounds: newest_first().take(listed).map(row).collect(),
        total: summaries.len() as u32,
        unreadable: (stored.len() - summaries.len()) as u32,
        ungraded: ungraded
            .take(GRADING_BATCH)
            .map(|(_, &record)| record.clone())
            .collect(),
    }
}

pub fn overview(stored: &[String], items: &[Item], is_empty: bool, today: Day) -> Overview {
    let (summaries, records) = oldest_first(stored.iter());
    let wins = || {
        let newest_first = summaries.iter().zip(&records).rev();
        newest_first.filter(|(round, _)| round.status == Status::Won && is_gradable(round))
    };
    let ungraded = |at_codes: bool| {
        wins()
            .filter(move |(round, _)| lacks_grade(round) && (round.mode == Mode::Bulls) == at_codes)
    };
    Overview {
        path: Path::of(&summaries, items),
        dailies: statistics::dailies(&summaries, today),
        is_empty,
        ungraded: (ungraded(true).chain(ungraded(false)).take(GRADING_BATCH))
            .map(|(_, &record)| record.clone())
            .collect(),
    }
}

fn lacks_grade(round: &Summary) -> bool {
    !round.grade.is_some_and(Grade::is_complete)
}

pub fn dailies(stored: &[String], today: Day) -> Dailies {
    // The page asks often, and most of a long history is other rounds.
    let likely = stored.iter().filter(|record| record.contains("daily="));
    statistics::dailies(&oldest_first(likely).0, today)
}

fn oldest_first<'a>(stored: impl Iterator<Item = &'a String>) -> (Vec<Summary>, Vec<&'a String>) {
    let read = |record: &'a String| Some((Summary::decode(record).ok()?, record));
    let mut rounds: Vec<_> = stored.filter_map(read).collect();
    rounds.sort_unstable_by(|(a, _), (b, _)| {
        (a.stamp.ended, &a.stamp.id).cmp(&(b.stamp.ended, &b.stamp.id))
    });
    rounds.into_iter().unzip()
}
