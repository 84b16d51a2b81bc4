# Match: Bulls and Cows in which both sides hide a code. $player is a person's name, or "Player 1".

preset-match-about = Race the computer
# A match's opponent: another person, or the computer at three strengths.
against-friend = Friend
against-easy = Easy
against-steady = Steady
against-expert = Expert
match-opponent = Opponent
# Headings over counts of matches.
matches-won = Won
matches-drawn = Drawn
matches-lost = Lost
game-match = Match
match-you = You
match-computer = Computer
# Heads the choice of 3, 4, 5 or 6 digits in a code.
match-places = Digits
match-hints = Offer hints

match-hide = Hide a code for the computer to find.
match-hide-turn = { $player }, hide your code.
# $secrets is what a code is: "4 different digits from 0 to 9".
match-code-is = Choose { $secrets }.
match-code-label = Secret code
match-pick = Pick for me

match-you-begin = You begin.
match-computer-begins = The computer begins.
match-turn = { $player }, your guess.
# $answer is its bulls and cows.
match-guessed = { $player } guessed { $guess }: { $answer }
match-thinking = Thinking…
match-own-code = Your code: { $code }
match-last-chance = This is your last guess. Find the code now, and it is a draw.
match-computer-last-chance = You found it! The computer gets one last guess to make it a draw.
match-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}

match-winner = { $player } wins!
match-computer-wins = The computer wins.
match-draw = It is a draw.
match-your-code-was = Your code was { $code }
match-computer-code-was = The computer’s code was { $code }
match-code-was = { $player } hid { $code }
# A button. $side is "You", "Computer" or a person.
match-review = Review: { $side }
# $first and $second are the sides, each with its wins.
match-score = { $first }: { $won } · { $second }: { $lost } · Drawn: { $drawn }
match-strength = Strength
