# The Statistics sheet.

stats-empty = No rounds yet. Finish one and it appears here.
stats-unreadable = { $rounds ->
    [one] { $rounds } saved round could not be read: damaged, or from a newer version. Nothing was overwritten.
   *[other] { $rounds } saved rounds could not be read: damaged, or from a newer version. Nothing was overwritten.
}
stats-no-storage = The browser’s storage is off or full. Nothing was changed.

## Labels of figures and columns

stats-played = Played
stats-won = Won
stats-computer-found = Found by the computer
stats-streak = Streak
stats-best-streak = Best streak
# The mean number of guesses that it took to find a secret.
stats-average = Average
# What the best possible guessing needs for the same secrets.
stats-perfect = Perfect play
stats-you = You
stats-rounds = Rounds
stats-skill = Skill
# The date on which a run of rounds starts.
stats-from = From
stats-date = { $day }

stats-wins = Your wins, by number of guesses
stats-computer-finds = The computer’s finds, by number of guesses
stats-skill-over-time = Skill over time
stats-set-aside = { $rounds ->
    [one] Averages and charts leave out { $rounds } round with a hint or a set secret.
   *[other] Averages and charts leave out { $rounds } rounds with a hint or a set secret.
}
stats-estimated = Some of the coach’s figures here are estimates.

## Past rounds. $game is a name: "Bulls and Cows", "Daily #25".

stats-past-rounds = Past rounds
stats-more = Show more
back-to-statistics = Back to Statistics
past-won = { $guesses ->
    [one] { $game }: won in { $guesses } guess
   *[other] { $game }: won in { $guesses } guesses
}
past-skill = skill { $skill }
past-skill-estimate = skill about { $skill }

## Export, Import and Erase

stats-keeping = Your history is only in this browser, and Safari deletes a site’s data after a week away. Export keeps a copy.
stats-working = Working…
# Buttons.
export = Export
import = Import
erase = Erase
exported = { $files ->
    [one] Exported to { $files } file.
   *[other] Exported to { $files } files.
}
exported-in-part = The file lacks your latest results, which could not be saved yet.
imported = { $rounds ->
    [one] Imported { $rounds } round; { $known } already here.
   *[other] Imported { $rounds } rounds; { $known } already here.
}
import-unreadable = The file could not be opened. Nothing was imported.
# $why is one of the sentences below.
import-refused = { $why } Nothing was imported.
file-too-large = The file is larger than the limit of { $megabytes } MB.
file-not-json = The file is not JSON: it breaks off at line { $line }, column { $column }.
file-not-a-history = The file is not a history exported from Hunch.
file-newer = The file comes from a newer version of Hunch.
file-bad-round = In round { $number } of the file, “{ $field }” is missing or wrong.
file-bad-item = Item { $number } of the file is damaged.
erase-question = Erase all rounds, dailies, puzzles, matches and class results from this browser? Learn starts again at step 1. This cannot be undone.
erase-yes = Erase everything
erase-no = Keep them
erased = The history is erased.
stats-class-results = Class results · replies: { $replies }
trend-better = You are getting better
trend-level = You are holding steady
trend-worse = Your latest wins had fewer stars
trend-stars = Stars for a win
trend-ruled-out = Guesses that were already ruled out
trend-ruled-out-share = The clues had already ruled out { $percent }% of your guesses.
trend-percent = { $percent }%
