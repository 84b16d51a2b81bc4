# The board of Bulls and Cows, and the notes on it.

repeat-scoring = Each repeat of a digit is scored on its own.
tap-to-note = { $count } possible. To make a note, tap a digit in your guess.
# $mark is one of the words at the end of this file.
own-note = You marked { $digit } as “{ $mark }”. Marks are your own ideas, so they can be wrong.

example-title = Example: if the secret were { $secret }
example-bull = { $digit } is in the right place: a bull.
example-cow = { $digit } is in the secret, but in another place: a cow.
example-caveat = You are told how many, but not which ones.

notes = Your notes
notes-keys = Arrow keys move. Space marks.
# The row of the notes that is about the whole code.
notes-anywhere = In?
notes-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [4] 4th
    [5] 5th
   *[other] 6th
}
# $mark is one of the words below.
note-on-digit = Note on { $digit }: { $mark }
note-on-place = { $digit } in place { $place }: { $mark }
note-open = unmarked
note-out = out
note-not-here = not here
note-in = in
note-elsewhere = in, but not here
note-here = here
