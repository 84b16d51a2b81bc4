# hunch-terminal. A question is followed by a space, and then by what is typed.

terminal-question = { $question }:
terminal-score = Bs = { $bulls } Cs = { $cows }
terminal-yes-or-no = Please answer Y or N.
terminal-unknown-option = There is no option { $option }. See hunch-terminal --help.
terminal-usage =
    Hunch's number-guessing games in a terminal.

    Usage: hunch-terminal [SECRET]... [OPTIONS]

    Secrets are used one a round, in order. After them, or without any, they are random.

      --mode solo|duel|bulls  Higher or Lower (the default), Duel, or Bulls and Cows
      --min N, --max N        the range of numbers
      --length N              the places of a code, 3 to 6
      --digits N              its digits, 2 to 10
      --repeats               a secret may repeat a digit
      --guesses N             the guesses allowed, 1 to 100
      --strict                refuse a guess that could not be the secret
      --seed TEXT             the same run of secrets on every device
