share-found = { $guesses ->
    [one] { $game }: mit { $guesses } Versuch gefunden
   *[other] { $game }: mit { $guesses } Versuchen gefunden
}
share-computer-found = { $guesses ->
    [one] { $game }: Der Computer brauchte { $guesses } Versuch
   *[other] { $game }: Der Computer brauchte { $guesses } Versuche
}
share-not-found = { $guesses ->
    [one] { $game }: mit { $guesses } Versuch nicht gefunden
   *[other] { $game }: mit { $guesses } Versuchen nicht gefunden
}
invite = Findest du mein Geheimnis?
invite-to-beat = { $guesses ->
    [one] Ich habe dieses Geheimnis mit { $guesses } Versuch gefunden. Schaffst du das auch?
   *[other] Ich habe dieses Geheimnis mit { $guesses } Versuchen gefunden. Schaffst du es schneller?
}
invite-to-daily = Knackst du { $daily }?
invite-to-beat-daily = { $guesses ->
    [one] Ich habe { $daily } mit { $guesses } Versuch geknackt. Schaffst du das auch?
   *[other] Ich habe { $daily } mit { $guesses } Versuchen geknackt. Schaffst du es schneller?
}
challenge-secret-is = Wähle { $secrets }.
challenge-make = Link erstellen
challenge-own = Eigenes Geheimnis
challenge-about = Im Link sieht man das Geheimnis nicht. Wer schlau schnüffelt, kann es aber herausbekommen.
invite-to-puzzle = Knackst du dieses Schloss?
