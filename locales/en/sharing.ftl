# Share, and Challenge a friend. $game and $daily are names: "Bulls and Cows", "Daily #25".

share-found = { $guesses ->
    [one] { $game }: found in { $guesses } guess
   *[other] { $game }: found in { $guesses } guesses
}
share-computer-found = { $guesses ->
    [one] { $game }: the computer needed { $guesses } guess
   *[other] { $game }: the computer needed { $guesses } guesses
}
share-not-found = { $guesses ->
    [one] { $game }: not found in { $guesses } guess
   *[other] { $game }: not found in { $guesses } guesses
}

invite = Can you find my secret?
invite-to-beat = { $guesses ->
    [one] I found this secret in { $guesses } guess. Can you do that too?
   *[other] I found this secret in { $guesses } guesses. Can you beat that?
}
invite-to-daily = Can you crack { $daily }?
invite-to-beat-daily = { $guesses ->
    [one] I cracked { $daily } in { $guesses } guess. Can you do that too?
   *[other] I cracked { $daily } in { $guesses } guesses. Can you beat that?
}

# $secrets is a phrase such as "a whole number from 1 to 100".
challenge-secret-is = Choose { $secrets }.
challenge-make = Make the link
challenge-own = Set my own secret
challenge-about = Your friend will not see the secret in the link, but a clever snoop could work it out.
invite-to-puzzle = Can you crack this lock?
