# A round in which the player guesses.

## The start

new-number = A new number has been generated.
guess-between = Guess the secret number between { $min } and { $max }.
new-code = A new code has been set.
find-code = { $length ->
    [3] Find three different digits, 0 to { $max }.
    [4] Find four different digits, 0 to { $max }.
    [5] Find five different digits, 0 to { $max }.
   *[other] Find six different digits, 0 to { $max }.
}
find-code-with-repeats = { $length ->
    [3] Find three digits, 0 to { $max }. They may repeat.
    [4] Find four digits, 0 to { $max }. They may repeat.
    [5] Find five digits, 0 to { $max }. They may repeat.
   *[other] Find six digits, 0 to { $max }. They may repeat.
}
no-secret-picked = This time, the computer may change its secret while you play.

about-adversary = It never lies, but it always gives the answer that helps you least.
about-daily = Everyone has the same code today. Only your first game counts.
about-practice = The daily is done. This is practice, with a random code.
about-run-out = The link has no more secrets, so this one is random.
about-strict = Strict play: every guess must be one that could still win.
about-challenge = { $guesses ->
    [one] A friend found this secret in { $guesses } guess. Can you do that too?
   *[other] A friend found this secret in { $guesses } guesses. Can you beat that?
}

## The entry

enter-guess = Enter guess
enter-digits = { $length ->
    [3] Enter three digits
    [4] Enter four digits
    [5] Enter five digits
   *[other] Enter six digits
}
# A button: the verb.
guess = Guess
delete = Delete
minus = Minus
hint = Hint
# What the next press of Hint will show.
hint-next = best guess
give-up = Give up
give-up-question = Give up and see the secret? It counts as a loss.
give-up-no = Keep playing

## Answers

too-low = Too low
too-high = Too high
correct = Correct
score = { $bulls ->
    [one] { $bulls } bull
   *[other] { $bulls } bulls
}, { $cows ->
    [one] { $cows } cow
   *[other] { $cows } cows
}
too-low-try-again = Too low; Try again.
too-high-try-again = Too high; Try again.
won-in = { $guesses ->
    [one] You won in { $guesses } guess!
   *[other] You won in { $guesses } guesses!
}
you-win = YOU WIN!
# $answer is the last guess's: "Too low", or its bulls and cows.
lost-in = { $guesses ->
    [one] { $answer }; You lost in { $guesses } guess!
   *[other] { $answer }; You lost in { $guesses } guesses!
}
gave-up = You gave up.

guesses-left = { $guesses ->
    [one] { $guesses } guess left
   *[other] { $guesses } guesses left
}
guesses-used = { $guesses ->
    [one] { $guesses } guess
   *[other] { $guesses } guesses
}
secrets-possible = { $count ->
    [one] { $count } possible secret
   *[other] { $count } possible secrets
}

## The board

bulls = Bulls
bulls-mean = right place
cows = Cows
cows-mean = wrong place
history = History
board = Board
guesses = Guesses
show-first-guesses = { $guesses ->
    [one] Show the first guess
   *[other] Show the first { $guesses } guesses
}
hide-first-guesses = { $guesses ->
    [one] Hide the first guess
   *[other] Hide the first { $guesses } guesses
}
still-possible = Still possible: { $min } to { $max }
only-possible = Still possible: { $number }
none-possible = No number is possible
number-span = { $min } to { $max }

## Labels on a round

mark-adversary = adversary
mark-you-hide = you hide
mark-strict = strict
# The secret came from a link, not from chance.
mark-set-secret = set secret
mark-challenge = challenge
mark-second-try = second try
mark-hinted = hinted
mark-practice = practice
round-number = Round { $number }
round-number-of = Round { $number } of { $rounds }

## The end

result = Result
secret-was = The secret was { $secret }
your-secret-was = Your secret was { $secret }
secret-that-fits = A secret that fits every answer: { $secret }
# The keys are Y and N in every language.
play-again-question = Play again (Y/N)
play-again = Play again
stop = Stop
review = Review
share = Share
# Buttons. The first sends a result back to the friend who set the challenge, and the second to a teacher.
reply = Reply
hand-in = Hand in

play-ended = Play has ended
thanks = Thanks for playing.
rounds-summary = { $played ->
    [one] { $played } round played, { $won } won.
   *[other] { $played } rounds played, { $won } won.
}
best-round = { $guesses ->
    [one] Best round: { $guesses } guess
   *[other] Best round: { $guesses } guesses
}
start-again = Start again
replay-link = Replay from round 1

# A number by itself, written as this language writes numbers.
figure = { $number }
