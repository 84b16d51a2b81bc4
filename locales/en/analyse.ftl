# Analyse: clues from any game, and what they show.

analyse-title = Analyse
# A button: the verb.
analyse = Analyse
analyse-clues = Paste the guesses and their answers
analyse-notations = Such as “1234 1A2B”, “1234: 1 bull, 2 cows” or “RRGB 1 black”. A padlock puzzle works too.
analyse-digits = Digits
analyse-digits-span = { $min } to { $max }
analyse-repeats = Digits may repeat
analyse-add-title = Or add a row
analyse-add = Add
analyse-remove = Remove { $guess }
analyse-read-as = How the clues were read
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
# A label: the noun.
analyse-guess = Guess

analyse-no-guess = Type a guess first.
analyse-not-digits = A guess here has only digits.
analyse-not-letters = Write three to six letters, as many as in the other guesses.
analyse-wait-rows = { $count ->
    [one] One row needs your help.
   *[other] { $count } rows need your help.
}
analyse-wait-columns = What do the two numbers count?
analyse-first-number = First number
analyse-second-number = Second number
analyse-column-bulls = Bulls: in the right place
analyse-column-cows = Cows: in the wrong place
# Bulls and cows together.
analyse-column-right = All that are right, in any place
analyse-bulls-first = Read as bulls, then cows.
analyse-cows-first = Read as cows, then bulls.
analyse-swap = Swap
analyse-wait-colours = How many colours does the game have?
analyse-colours = Colours in the game
analyse-letters = The colour for each letter
analyse-colours-repeat = Colours may repeat
analyse-too-many-colours = These guesses have more than { $limit } colours. Correct a row, or remove one.
# Too few digits, or colours.
analyse-too-few = There are too few to fill { $length } places. Choose more, or let them repeat.
analyse-skipped = { $count ->
    [one] One line had no new guess, and was skipped.
   *[other] { $count } lines had no new guess, and were skipped.
}
# A button: the verb.
analyse-correct = Change
analyse-done = Done
analyse-row-guess = Guess { $row }
analyse-row-bulls = Bulls for { $guess }
analyse-row-cows = Cows for { $guess }
analyse-no-code = No code fits. Finding out why…
