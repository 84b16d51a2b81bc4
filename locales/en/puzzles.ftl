# Puzzles: the clues are given, and one code fits.

puzzle-task = One code fits every clue. Which?
puzzle-meter = { $length } different digits, 0 to 9
# $answer is the code that the player gave. $would and $told are like "1 bull, 0 cows".
puzzle-broke = { $guess } got { $told }. If the code were { $answer }, it would get { $would }. So that is not it.
# A button: the verb.
puzzle-answer = Answer
puzzle-tap = Tap a digit to mark it.
puzzle-level = Level
puzzle-level-number = Level { $level }
# In place of a level, for a puzzle from a link.
puzzle-level-shared = Shared
puzzle-example = Example
