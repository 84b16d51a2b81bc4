# Why an entry is no guess, or cannot win.

entry-empty = There is no number here: type its digits.
entry-too-long = That is longer than the limit of { $limit } characters.
entry-not-a-digit = “{ $character }” is not a digit.
entry-misplaced = “{ $character }” is in the wrong place.
entry-fraction = That reads as a fraction: use a whole number.
entry-split = Those digits are split apart: type one number.
entry-too-large = That number is too big. The limit is { $limit }, above or below zero.
entry-length = { $typed ->
    [one] You typed { $typed } digit, but you need { $needed }.
   *[other] You typed { $typed } digits, but you need { $needed }.
}

secret-below = Secret number cannot be less than { $min }.
secret-above = Secret number cannot be greater than { $max }.
secret-digit-above = The secret cannot have a digit above { $max }.
secret-repeats = The secret cannot repeat a digit.
budget-range = The number of guesses must be from 1 to { $max }.
impossible-answer = No secret could give that answer.
out-of-turn = That cannot be done just now.

# An earlier turn, named inside a sentence.
earlier-turn = guess { $number } ({ $guess }: { $answer })
doubt-tried = You tried that in { $turn }.
already-tried = You already tried { $guess }.
doubt-ruled-out = { $guess } is ruled out by { $turn }.
doubt-below = { $guess } is outside the range, which starts at { $min }.
doubt-above = { $guess } is outside the range, which ends at { $max }.
doubt-digit-above = { $guess } has a digit above { $max }; the secret has none.
doubt-repeats = { $guess } repeats a digit; the secret does not.
# $why is one of the sentences above.
strict-refusal = Strict play: { $why }
