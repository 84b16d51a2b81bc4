# A game's settings as a form.

form-game = Game
form-way = Who hides
form-you-guess = The computer
form-you-hide = You
form-adversary = Adversary
form-lowest = Lowest
form-highest = Highest
# How many places a code has.
form-length = Places
# How many different digits a code can be made of.
form-digits = Digits to use
form-no-limit = no limit
form-secret = Secret
# Everyone who types the same name gets the same secrets.
form-seed = Room name
form-repeats = Secrets may repeat a digit
form-strict = Strict: only guesses that could win
form-hints = Offer hints

# $label is one of the labels above.
form-between = { $label }: type a whole number from { $min } to { $max }.
form-empty-range = Lowest ({ $min }) cannot be more than Highest ({ $max }).
form-too-few-digits = { $length } places need at least { $length } digits, unless secrets may repeat one.
form-secret-or-seed = Give a secret or a room name, not both.
form-too-long = That is too long to fit in a link.
form-guesses = Guesses allowed
