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
results-hide-names = Hide names
# Stands for a hidden name.
results-pupil = Pupil { $number }
results-namesake = { $name } ({ $number })
results-name = Name
results-found = Found
results-guesses = Guesses
results-round-found = Round { $number }: found
results-round-guesses = Round { $number }: guesses
results-download = Download CSV
results-erase = Erase this class
results-erase-question = Erase this class’s replies from this browser?
results-erase-no = Keep them
# A class that has no name yet. $tag is the word or number that set its secrets.
results-unnamed = { $game } · { $tag }
results-named = { $name }
# Under a class's name, and after it in a list. $about is its name or what it played.
results-facts = { $about } · { $day } · { $replies } handed in
# A button that shows the class's QR code again.
results-invite = Invite
results-rename = Name and date
results-class-name = Name of the class
results-date = Date
results-starts = Where did we start?
results-first-guess = First guess in round 1
results-pupils = Pupils
results-middle = Near the middle
results-middle-chart = Guesses in the middle third of what was left
results-fitting = Fitted the clues
results-fitting-chart = Guesses that fitted every earlier clue
results-percent = { $percent }%
results-left-out = Pupils left out of this chart: { $pupils }
# Heads a column of tick boxes.
results-counted = Counted
results-count-pupil = Count { $name }
results-copy = Copy the table
results-copied = Copied. Paste it into any spreadsheet.
results-not-copied = This browser cannot copy for you. Download the CSV instead.
# Headings in the spreadsheet. $method is "Near the middle" or "Fitted the clues".
results-method = { $method } (%)
results-round-method = Round { $number }: { $method } (%)
results-keeping = Classes are kept only in this browser, and Safari deletes a site’s data after a week away.
results-export = Export a copy

## A shared device

next-pupil = Next pupil
device-free = This device is free for the next pupil.
# $names is a list: "Al, Bo and Cy".
device-results = Finished here: { $names }
device-earlier = Earlier results: { $results }
# Heads the names of those who played on this device.
device-whose = Whose result?
device-all = Everyone
device-send-all = Send these links to your teacher, all in one message.
device-second-try = This name has already handed in here, so this is marked as a second try.
