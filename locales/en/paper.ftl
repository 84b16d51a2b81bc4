# Worksheets, which are printed. A lock is a puzzle.

worksheets = Worksheets
paper-print = Print
paper-deal = Other locks
paper-locks = Crack the lock · Level { $level }
paper-locks-task = Each lock has a code of { $length } different digits that fits every clue. Cross out the digits that cannot be in it, and write the code in the boxes.
paper-key = Key · Level { $level }
paper-answer = Lock { $number }: { $code }
# $answer is like "1 bull, 0 cows", and $facts like "7 and 8 are out".
paper-step = { $guess } has { $answer }, so { $facts }.

## Halving, for two pupils

paper-halving = Halving
paper-halving-task = One of you thinks of a number from 1 to 100. The other writes down the lowest and the highest number that it can still be, and guesses the middle. The answer is “too low”, “too high” or “correct”. Swap after each round.
paper-halving-example = For example, 50 is too low. Then the lowest is 51, the highest is still 100, and the middle is 75.
paper-lowest = Lowest
paper-highest = Highest
paper-middle = Middle
paper-told = Answer
# What a dash beside a clue means.
paper-nothing = nothing right
paper-step-left = From what is left, we know { $facts }.
