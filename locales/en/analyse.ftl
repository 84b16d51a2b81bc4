# Analyse: clues from any game, and what they show.

analyse-title = Analyse
# A button: the verb.
analyse = Analyse
analyse-clues = Or paste a game or a padlock puzzle
analyse-digits = Digits
analyse-digits-span = { $min } to { $max }
analyse-repeats = Digits may repeat
analyse-remove = Remove
analyse-stray = The clues have a { $digit }, but the digits are set to { $min } to { $max }. It is counted as wrong.

analyse-fitting = { $count ->
    [one] One code fits.
   *[other] { $count } codes fit.
}
analyse-codes = The codes that fit
analyse-more-codes = and { $count } more
analyse-conflict = No code fits. These cannot all be true: { $turns }.
analyse-impossible = No code fits. This cannot be true: { $turn }.
analyse-conflict-help = Check them against your game, and whether its digits may repeat.
analyse-reasoning = The reasoning
analyse-nothing-certain = No single digit is certain yet.

analyse-wait-rows = { $count ->
    [one] One row needs your help.
   *[other] { $count } rows need your help.
}
analyse-first-number = First number
analyse-second-number = Second number
analyse-column-bulls = Bulls: in the right place
analyse-column-cows = Cows: in the wrong place
# Bulls and cows together.
analyse-column-right = All that are right, in any place
analyse-bulls-first = Read as bulls, then cows.
analyse-cows-first = Read as cows, then bulls.
analyse-swap = Swap
analyse-wait-colours = Are these the colours of your game?
analyse-colours = Colours in the game, up to { $limit }
analyse-colours-repeat = Colours may repeat
# Too few digits, or colours.
analyse-too-few = There are too few to fill { $length } places. Choose more, or let them repeat.
analyse-skipped = { $count ->
    [one] One line had no new guess, and was skipped.
   *[other] { $count } lines had no new guess, and were skipped.
}
analyse-done = Done
analyse-no-code = No code fits. Finding out why…
analyse-start = Enter a guess from your game.
analyse-then-answer = Then tap the answer that it got.
analyse-enter = Add
analyse-what-answer = What was the answer to { $guess }?
analyse-what-guess = What was the guess in row { $row }?
analyse-next = Try { $guess } next.
analyse-tap-row = Tap a row to change or remove it.
analyse-change-row = Change row { $row }
analyse-row-waits = needs your help
analyse-change-guess = Change guess
analyse-keep = Keep it
analyse-clear = New game
analyse-pasted = What you pasted
analyse-undo = Undo
analyse-question = Which part is which?
analyse-once = Tell me once, and I will read every row.
analyse-label = “{ $label }” counts
analyse-third-number = Third number
analyse-column-nothing = None of these: leave it out
analyse-row-by-row = Answer row by row
analyse-add-colour = Add the colour { $colour }
analyse-stranger = “{ $name }” is not a digit.
analyse-stranger-in-pegs = “{ $name }” is not one of the game’s colours.
analyse-other-pieces = Digits and colours cannot share a board. Press New game first.
analyse-it-is = It is { $guess }.
analyse-another-colour = another: { $letter }
analyse-in-colours = Colours
