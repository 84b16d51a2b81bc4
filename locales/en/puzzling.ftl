# Around a puzzle: its example, its result, and clues that make none.

puzzle-example-title = Level { $level }: an example

puzzle-solved = The code is { $code }.
puzzle-next = Next puzzle
puzzle-more = More puzzles
puzzle-progress = { $clean } of { $needed } solved here with no hint and no mistake.
puzzle-count = { $solved } solved at this level.
puzzle-ready = You are ready for level { $level }.
puzzle-go-up = Go to level { $level }

puzzle-unfit = This is not a puzzle
puzzle-fits = { $count ->
    [0] No code fits these clues.
   *[other] { $count } codes fit these clues, and a puzzle has just one.
}
puzzle-to-analyse = Analyse these clues

## The worked examples. Their guesses are on show above them.

puzzle-example-1 = 738 has nothing right, so 7, 3 and 8 are out. 780 has one right digit, so that must be 0.
puzzle-example-2 = 682 has no cows, so 6 can only be first. 614 has no bulls, so 6 is not first. That leaves no place: 6 is out.
puzzle-example-3 = 1234 has nothing right, so 1 and 2 are out. 1256 has two right digits, so 5 and 6 are in.
puzzle-example-4 = 1234 has one right digit and 1235 has two. Only 4 became 5, so 5 is in and 4 is out.
puzzle-example-5 = Suppose 1 is in. Then 2 and 4 are out, and 246 cannot have two right digits. So 1 is out.
puzzle-example-6 = Suppose 1 is in. Then 2, 3 and 5 are out, and 2358 cannot have three right digits. So 1 is out. You will need several such tries.
puzzle-example-7 = Suppose 1 is in. Both clues count it, so they hold just three digits. Even with 0, that is too few for five places. So 1 is out.
