## Pegs.

game-pegs = Pegs
home-pegs = Crack four colours
preset-first-pegs = First pegs
preset-big-pegs = Big pegs
preset-pegs-about = { $holes } holes, { $colours } colours
form-colours = Colours
empty-hole = Empty hole { $hole }

## On a board of pegs, `ID-in-pegs` stands in for the message `ID`. A language has one wherever its own
## message speaks of digits, bulls or cows. A digit is then a drawn peg, and $max the number of colours.

game-bulls-in-pegs = Pegs
rules-bulls-in-pegs = After each guess you get a black peg for each colour in the right place, and a white peg for each colour that belongs in another place. Tap a colour to set it, or type its number. Tap a peg in your new row to take it out.
rules-matched-once-in-pegs = Each peg of the secret is counted only once, however often you guess its colour.
find-code-with-repeats-in-pegs = Find { $length } pegs, of { $max } colours. Colours may repeat.
find-code-in-pegs = Find { $length } different pegs, of { $max } colours.
hide-think-of-code-with-repeats-in-pegs = Think of { $length } pegs, of { $max } colours. They may repeat.
hide-think-of-code-in-pegs = Think of { $length } different pegs, of { $max } colours.
secrets-codes-with-repeats-in-pegs = { $length } pegs of { $max } colours, repeats allowed
secrets-codes-in-pegs = { $length } different pegs of { $max } colours
enter-digits-in-pegs = Set { $length } pegs
entry-empty-in-pegs = Pick some colours first.
entry-length-in-pegs = It takes { $needed } pegs, and you have { $typed }.
entry-not-a-digit-in-pegs = “{ $character }” is not the number of a colour.
secret-digit-above-in-pegs = The colours have the numbers 1 to { $max }.
secret-repeats-in-pegs = The secret cannot repeat a colour.
doubt-repeats-in-pegs = { $guess } repeats a colour; the secret does not.
score-in-pegs = { $bulls } black, { $cows } white
bulls-in-pegs = Black
cows-in-pegs = White
hide-bulls-button-in-pegs = { $bulls } black
hide-cows-button-in-pegs = { $cows } white
analyse-column-bulls-in-pegs = Black: in the right place
analyse-column-cows-in-pegs = White: in the wrong place
analyse-bulls-first-in-pegs = Read as black, then white.
analyse-cows-first-in-pegs = Read as white, then black.
example-bull-in-pegs = { $digit } is in the right place: one black.
example-cow-in-pegs = { $digit } is in the secret, but in another place: one white.
count-bulls-in-pegs = { $count ->
    [0] no blacks
    [one] one black
   *[other] { $number } blacks
}
count-cows-in-pegs = { $count ->
    [0] no whites
    [one] one white
   *[other] { $number } whites
}
tile-is-bull-in-pegs = { $digit } gets a black
tiles-bulls-in-pegs = It gets black for { $digits }
tiles-not-bulls-in-pegs = It gets no black for { $digits }
tiles-cows-in-pegs = It gets white for { $digits }
tiles-not-cows-in-pegs = It gets no white for { $digits }
step-so-cows-in-pegs = So { $digits } get white: in, but not in those places.
step-repeats-cows-in-pegs = Every copy in a wrong place gets a white.
step-repeats-at-most-in-pegs = A colour counts at most as often as it is guessed.
form-length-in-pegs = Holes
match-places-in-pegs = Holes
analyse-conflict-help-in-pegs = Check them against your game, and whether its colours may repeat.
analyse-nothing-certain-in-pegs = No single colour is certain yet.
clues-too-many-right-in-pegs = That is { $right } right pegs, in a guess of only { $length }.
repeat-scoring-in-pegs = Each repeat of a colour is scored on its own.
tap-to-note-in-pegs = { $count } possible. To make a note, tap a peg in your guess.
rules-notes-in-pegs = To make a note, tap a peg that you have played. One tap crosses it out. Two say that it is in the code, but in another place. Three say that it belongs right there. A dashed ring is a colour that you think is in, at a place that you have not ruled out.
rules-repeats-in-pegs = If your guess repeats a colour, each copy is scored on its own.
best-means-different-in-pegs = The coach only looks at guesses that repeat no colour.
flaw-repeated-digit-in-pegs = { $guess } repeats a colour, so it could not win and it tested fewer colours.
brilliant-why-in-pegs = Repeating a colour here beats every guess of different colours.
habit-reusing-out-digits-in-pegs = Playing colours that have to be out
count-right-in-pegs = { $count ->
    [0] no right pegs
    [one] one right peg
   *[other] { $number } right pegs
}
step-repeats-in-pegs = Every copy of a colour is scored.
step-code-has-only-in-pegs = The code has only { $number } pegs.
step-code-needs-in-pegs = The code needs { $number } pegs.
step-place-needs-one-in-pegs = Some peg must be { $place }.
compare-places-in-pegs = Only their { $places } pegs differ.
compare-shared-places-in-pegs = Only their { $places } pegs match.
add-many-may-count-twice-in-pegs = Counting each colour once, that is at least { $number }.
