# The Games sheet.

games-daily = One code a day, the same for everyone
games-solo = Find a number in ten guesses
games-bulls = Crack a four-digit code
games-duel = Hide a number from a friend
games-under-way = { $guesses ->
    [one] Under way: { $guesses } guess so far
   *[other] Under way: { $guesses } guesses so far
}
games-daily-open = { $streak ->
    [0] Not played today
   *[other] Not played today · { $streak }-day streak
}
games-daily-won = { $streak ->
    [0] Won today
   *[other] Won today · { $streak }-day streak
}
games-daily-lost = Played today. There is a new one tomorrow.

games-ways = Other ways to play
games-you-hide = You hide
games-you-hide-about = The computer guesses your secret
games-adversary = Adversary
games-adversary-about = The computer dodges your guesses
games-strict = Strict
games-strict-about = Only guesses that could win
games-number = Number
games-code = Code
games-with-number = { $way }: number
games-with-code = { $way }: code
preset-mastermind = Mastermind size
