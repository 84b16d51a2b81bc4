# Analyse: clues from any game, and what they show.

analyse-title = Analyse
# A button: the verb.
analyse = Analyse
analyse-clues = Paste the guesses and their answers
analyse-notations = Such as 1234 1A2B, or 1234: 1 bull, 2 cows, or 1234=1,2.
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
