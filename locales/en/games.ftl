## More ways

way-you-hide = You hide
way-you-hide-about = The computer guesses
way-adversary = Adversary
way-adversary-about = The secret keeps moving
way-strict = Strict
way-strict-about = Only guesses that could win
friend-number = Number
friend-code = Code

preset-thousand = 1 to 1,000
preset-lock = Three-digit lock
custom-own = Or make your own
custom-secrets = Leave both empty for a surprise. Everyone who types the same room name gets the same secrets.
play = Play
settings-system-keyboard = Use the system keyboard

## Rules

rules-solo = Find the secret number before your guesses run out. After each guess you are told if it was too low or too high.
rules-number-picture = { $low } was too low and { $high } was too high, so the secret is from { $min } to { $max }.
rules-duel = One player hides a number and says how many guesses the other gets. If the other finds it, they win the round. If not, the hider wins. Then you swap.
rules-bulls = The code may begin with 0. After each guess you are told how many bulls and cows it has.
rules-notes = To make a note, tap a digit that you have played. One tap crosses it out. Two say that it is in the code, but in another place. Three say that it belongs right there. A dashed ring is a digit that you think is in, at a place that you have not ruled out.
rules-repeats = If your guess repeats a digit, each copy is scored on its own.
rules-daily = One code a day, the same for everyone, in eight guesses. Only your first game counts. Win it on its own day to keep your streak.
rules-you-hide = Think of a secret, and answer the computer’s guesses. If you make a slip, tap that answer to change it.
rules-adversary = The computer may change its secret, as long as all its answers stay true. It always gives the answer that helps you least, so luck cannot help you.
rules-always-title = In every game
rules-always = If what you type is not a guess, it costs nothing. Every real guess counts, even if it cannot win. Only strict play stops you from making such a guess. Your rounds stay in this browser.

rules-match = Both sides hide a code, and you guess in turn. Whoever needs fewer guesses wins. Both get the same number of turns, so a match can be drawn.
settings-sound = Play soft sounds
rules-matched-once = Each digit of the secret is counted only once, however often you guess it.
