//! The `book` command. Each line is appended as it is solved, so a stopped run loses little.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use hunch_solver::Coach;

use crate::best::Question;
use crate::{Failure, number, openings, words};

pub fn run(arguments: &[&str]) -> Result<(), Failure> {
    let mut threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let (mut path, mut limit) = (None, usize::MAX);
    let mut words = words(arguments);
    while let Some(word) = words.next() {
        match word {
            "--threads" => threads = number(word, words.next(), "a number from 1 up")?,
            "--limit" => limit = number(word, words.next(), "a number")?,
            _ if path.is_none() && !word.starts_with('-') => path = Some(word),
            _ => return Err(Failure::Usage(format!("book does not take {word}"))),
        }
    }
    let path = path.ok_or(Failure::Usage("book needs a file to write".into()))?;
    generate(path, threads.get(), limit).map_err(|error| Failure::Run(format!("{path}: {error}")))
}

fn generate(path: &str, threads: usize, limit: usize) -> io::Result<()> {
    let openings = openings::all();
    let lines = tidy(path, &openings)?;
    let solved: BTreeSet<&str> = lines.iter().filter_map(|line| name_in(line)).collect();
    let missing: Vec<_> = openings
        .iter()
        .filter(|(_, name)| !solved.contains(name.as_str()))
        .collect();
    let (all, done) = (openings.len(), openings.len() - missing.len());
    eprintln!("{done} of {all} positions are solved already");

    let threads = threads.min(missing.len());
    let queue = Mutex::new(missing.into_iter().take(limit));
    let output = Mutex::new((File::options().append(true).open(path)?, done));
    let work = || -> io::Result<()> {
        let mut coach = Coach::without_book();
        let next = || queue.lock().expect("no worker panics").next();
        while let Some((size, name)) = next() {
            let start = Instant::now();
            let line = solve(&mut coach, name);
            let (file, done) = &mut *output.lock().expect("no worker panics");
            file.write_all(line.as_bytes())?;
            *done += 1;
            let seconds = start.elapsed().as_secs_f32();
            eprint!("{done}/{all}  {size} secrets  {seconds:.2} s  {line}");
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        (workers.into_iter()).try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    tidy(path, &openings).map(drop)
}

fn solve(coach: &mut Coach, name: &str) -> String {
    let arguments: Vec<&str> = name.split_whitespace().collect();
    let Ok(advice) = Question::read("book", &arguments).and_then(|question| question.ask(coach))
    else {
        unreachable!("{name} names a position");
    };
    format!("{name}:{} {}\n", advice.guess, advice.total)
}

/// Sorts the file's lines and drops one that a stopped run left unfinished.
fn tidy(path: &str, openings: &[(u32, String)]) -> io::Result<BTreeSet<String>> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        text => text?,
    };
    let (finished, unfinished) = text.split_at(text.rfind('\n').map_or(0, |at| at + 1));
    let begins_a_line = |text: &str| {
        let known = |name: &String| name_in(text).map_or(name.starts_with(text), |own| own == name);
        openings.iter().any(|(_, name)| known(name))
    };
    let is_line = |line| name_in(line).is_some() && begins_a_line(line);
    if !(finished.lines().all(is_line) && begins_a_line(unfinished)) {
        return Err(io::Error::other("this is not a book, so it is left alone"));
    }
    let lines: BTreeSet<String> = finished.lines().map(|line| format!("{line}\n")).collect();
    let draft = format!("{path}.draft");
    fs::write(&draft, lines.iter().map(String::as_str).collect::<String>())?;
    fs::rename(draft, path)?;
    Ok(lines)
}

fn name_in(line: &str) -> Option<&str> {
    line.split_once(':').map(|(name, _)| name)
}
