# A win: its stars, its one sentence, and what comes next.

stars = { $stars } of 3 stars
win-lucky = A lucky find: it was one of { $left }!
win-hinted = With a hint it is one star, so try the next on your own.
win-flawless = Flawless: you guessed as well as the coach.
win-sharp = Well reasoned: every guess was a good one.
win-ruled-out = For more stars, check the answers first: { $guess } was already ruled out.
win-off-centre = For more stars, aim for the middle of what is left: { $guess } was not.
win-asked-little = For more stars, find out more with each guess: { $best } tells more than { $guess }.
step-done = Step { $number } done: { $title }
next-step = Next: step { $number }
next-daily = Next: the daily
