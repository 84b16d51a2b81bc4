# A friend's reply to a challenge. $name is what the friend typed, or the first message.

reply-friend = Your friend
reply-you = You
reply-found = { $guesses ->
    [one] Found in { $guesses } guess
   *[other] Found in { $guesses } guesses
}
reply-not-found = Not found
reply-secret = Secret: { $secret }
reply-left-out = { $guesses ->
    [one] { $guesses } guess is left out before the last.
   *[other] { $guesses } guesses are left out before the last.
}

reply-played = { $name } played your secret.
reply-you-did-better = You did better.
reply-they-did-better = { $name } did better.
reply-level = You did equally well.
reply-score = Score: you { $won }, your friend { $lost }, drawn { $drawn }
reply-hidden-back = { $name } has hidden a secret for you.
reply-play = Find it
reply-resume = Back to your round
reply-is-own = This is your own reply. Send its link to your friend.

## Sending one

reply-name = Your name
reply-name-too-long = A name has at most { $limit } characters.
reply-hide-back = Hide one back
# $secrets is what a secret is: "a whole number from 1 to 100".
reply-hide-back-about = Add { $secrets }, and your friend plays next.
# Sent to the friend, above the link. $result is "Found in 4 guesses" or "Not found".
reply-text = Hunch · My reply: { $result }
reply-text-hidden = Hunch · My reply: { $result }. Now find mine!

## In a round

beat-friend = { $guesses ->
    [one] You beat your friend’s { $guesses } guess.
   *[other] You beat your friend’s { $guesses } guesses.
}
matched-friend = { $guesses ->
    [one] You matched your friend’s { $guesses } guess.
   *[other] You matched your friend’s { $guesses } guesses.
}
behind-friend = { $guesses ->
    [one] You did not beat your friend’s { $guesses } guess.
   *[other] You did not beat your friend’s { $guesses } guesses.
}
friend-round = Round { $number }: { $name } hid this.
friend-score = You { $won } · { $name } { $lost }
friend-challenges = { $name } challenges you.
friend-to-beat = Guesses to beat: { $guesses }
friend-to-play = { $name } is still to play. Reply, and hide a secret.
friend-round-won = You take round { $number }.
friend-round-lost = { $name } takes round { $number }.
friend-round-drawn = Round { $number } is a draw.
friend-hint-loses = A find without a hint beats one with a hint.
# Under the friend's name, over their guesses.
race-at-yours = at your secret
race-board = { $name }, at your secret
race-about = It is a race: each of your guesses turns over one of theirs.
race-peek = See their guesses now
# Sent above the link by the first player of a round.
reply-text-race = Hunch · I have played your secret. Now race me to mine!

## On Home

friend-waits = { $name } is waiting for you
friend-send = Send your reply
