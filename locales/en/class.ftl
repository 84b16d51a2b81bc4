# A teacher's class. Pupils hand in replies, which are links.

class-about = Everyone who scans this gets the same secrets.
class-game = Game
class-rounds = Rounds
class-rounds-range = The number of rounds must be from 1 to { $max }.
class-rounds-capped = { $rounds ->
    [one] There is only { $rounds } secret, so that is one round.
   *[other] There are only { $rounds } secrets, one a round.
}
class-new-secrets = New secrets
class-full-screen = Full screen
qr-code = QR code of the link
qr-too-long = This link is too long for a QR code, which holds { $limit } characters.

## A pupil

hand-in-make = Make my link
hand-in-nameless = Type your name, so that your teacher knows whose this is.
hand-in-show = Show this code to your teacher, or send the link.
hand-in-again = Start again (marked as a replay)

## The results

class-results = Class results
results-paste = Paste replies, or a whole chat
results-none = No replies yet. Open each pupil’s link, or paste them here.
results-too-long = That is over the limit of { $limit } MB. Paste it in parts.
results-no-reply = There is no reply in that text.
results-taken = New replies: { $added }. Already counted: { $known }.
results-turned-away = Left out, since a class holds { $limit } replies: { $replies }.
results-for-a-friend = Left out, since they answer a friend’s challenge: { $replies }.
# $why is a sentence that says what is wrong with a link.
results-unread = Line { $line }: { $why }
results-more-unread = Other links that could not be read: { $links }.
results-unreadable = Stored replies that could not be read: { $replies }.
results-not-kept = These results are not being kept, because storage is off, full or could not be loaded. Download the CSV before you leave.

results-class = Class
# One class in a list. $seed is the word or number that set its secrets.
results-class-name = { $game } · { $seed } · { $replies ->
    [one] { $replies } reply
   *[other] { $replies } replies
}
results-hide-names = Hide names
# Stands for a hidden name.
results-pupil = Pupil { $number }
results-name = Name
results-found = Found
results-guesses = Guesses
results-round-found = Round { $number }: found
results-round-guesses = Round { $number }: guesses
results-chart = Guesses to find the secret
results-average = Class average
results-perfect = Perfect play
results-perfect-estimate = Perfect play (estimate)
results-download = Download CSV
results-erase = Erase this class
results-erase-question = Erase this class’s replies from this browser?
results-erase-no = Keep them
