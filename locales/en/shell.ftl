# What the page shows before the game has loaded, and around every game.

page-title = Hunch: number-guessing games
page-description = Higher or Lower, Duel and Bulls and Cows, with a daily puzzle and a coach that shows its reasons. No account, no tracking.
preview-title = Can you find the secret?
tab-title = { $screen } · Hunch
brand = Hunch

game-solo = Higher or Lower
game-duel = Duel
game-bulls = Bulls and Cows
game-daily = Daily
game-puzzles = Puzzles
games = Games
# A daily puzzle by its number.
daily-title = Daily #{ $number }

rules = Rules
statistics = Statistics
settings = Settings
challenge-a-friend = Challenge a friend
for-a-class = For a class
close = Close
# A button that declines the offer of another language.
language-offer-declined = Stay in English

# Duel's first field.
duel-secret-label = Secret number
duel-hide = Hide

loading = Loading…
held-until-loaded = It will be played as soon as the game has loaded.
needs-javascript = Hunch needs JavaScript. Please switch it on and reload.
needs-webassembly = Hunch needs WebAssembly, which this browser lacks or has switched off.
browser-too-old = This browser is too old for Hunch, which needs Safari 16.4, Chrome 97 or Firefox 115, or later.
download-failed = Hunch could not be downloaded. Check your connection and reload the page.
part-failed = This part of Hunch could not be loaded. Check your connection.
try-again = Try again

round-unsaved = This round is not being saved, because the browser’s storage is off or full. You can play on.
round-set-aside = A saved round was damaged. It has been set aside, not overwritten.
round-left-damaged = The saved round is damaged and was left as it is, so this round is not being saved.
round-newer = The saved round comes from a newer version of Hunch and was left as it is, so this round is not being saved.
results-unsaved = Results are not being saved to Statistics, because the browser’s storage is off or full.
result-waiting = This result is not in Statistics yet: that part of Hunch could not be loaded.

# A list is built from the left: "1, 2" and then "1, 2 and 3".
list-next = { $list }, { $item }
list-and = { $list } and { $item }
list-or = { $list } or { $item }
home = Home
# The door to games with an opponent: a friend or the computer.
versus = Versus
more-ways = More ways
learn = Learn
