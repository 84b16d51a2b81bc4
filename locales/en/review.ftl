# The Review sheet, and the coach's part of Statistics.

review-failed = The coach cannot follow this round.
review-secret = { $game }, secret { $secret }
review-supposed-secret = { $game }, supposing the secret { $secret }
review-no-guesses = No guess was made.
review-skill = Skill
review-skill-about = about { $skill }
review-no-skill = A round that was not finished gets no score.
review-too-little = There was too little to judge, so this round gets no score.
review-guesses = Guess by guess
review-replay = Replay from here
review-replay-from = Replay from here: guess { $number }
review-hint-shows-why = Replay from here, and Hint shows why.
review-more = Show more guesses ({ $count } left)

review-race = Guesses for this secret
review-race-way = Way of playing
review-race-yours = This round
review-race-unfinished = This round (not found)
review-race-halving = Halving
review-race-counting = Counting upward
review-race-perfect = The coach
review-race-coach = The coach, estimating

review-about-luck = Some answers help more than others. Luck counts the guesses that this saved you.
review-about-adversary = The adversary leaves nothing to luck.
review-lost = Guesses lost
review-luck = Luck
review-figures = Each guess in figures
# A column of guesses: the noun.
review-column-guess = Guess
review-good-luck = +{ $number }
review-chart = Secrets left after each guess
review-perfect = How the coach finds it

habit-title = A habit to work on
habit-rounds = You did this in { $rounds } of your last { $reviewed } rounds.
habit-practise-halving = Practise: 1 to 100 in seven guesses
habit-practise-strict = Practise: only numbers that could win
habit-practise-puzzle = Practise: a level { $level } puzzle
habit-practise-adversary = Practise: a three-digit code that dodges

solves-title = Puzzles
solves-level = Level
solves-solved = Solved
solves-clean = No hint or mistake
solves-shared = Shared
review-about-race = Skill counts how good each guess was. How soon a secret is found is partly luck, for the coach too.
