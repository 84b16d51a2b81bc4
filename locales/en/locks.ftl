# Today's lock, which is one puzzle a day, and the Climb, which is a run of ever harder ones.

lock-todays = Today’s lock
lock-title = Lock #{ $number }
lock-tip = A hint or a wrong answer costs a star.
lock-clean = No hint and no mistake!
lock-hinted = No mistake. The help cost one star.
lock-wrong = { $wrong ->
    [one] You opened it after { $wrong } wrong answer.
   *[other] You opened it after { $wrong } wrong answers.
}
rules-lock = One puzzle a day, the same for everyone: level 1 on Monday, up to level 7 on Sunday. One code fits every clue. You start with three stars. Each wrong answer costs one, and so does using Hint. Open it on its own day to keep your streak.
# The two choices of the calendar.
calendar-codes = Codes
calendar-locks = Locks
# Each stands under a number of locks.
lock-opened = Opened
lock-three-stars = Three stars
game-climb = The Climb
rules-climb = Open one lock after another. They get harder: two of each level, then level 7 without end. You have three lives, no hints and no clock. A wrong answer costs a life. You can leave at any time, and go on from Home.
climb-tip = How far can you get? A wrong answer costs a life.
# Which lock of the run this is.
climb-number = Lock { $number }
climb-lives = { $lives ->
    [0] No lives left
    [one] { $lives } life left
   *[other] { $lives } lives left
}
climb-open = Lock { $number } is open!
climb-score = { $locks ->
    [one] { $locks } lock opened
   *[other] { $locks } locks opened
}
climb-best = Your best is { $best }.
climb-new-best = That is a new best!
# Buttons.
climb-next = Next lock: level { $level }
climb-again = Climb again
# What is sent with the link.
climb-invite = How many locks can you open in the Climb?
climb-share = { $locks ->
    [one] I opened { $locks } lock in Hunch’s Climb. Can you beat that?
   *[other] I opened { $locks } locks in Hunch’s Climb. Can you beat that?
}
# Each stands under a number: the most locks in one run, and the runs.
climb-most = Best
climb-runs = Climbs
