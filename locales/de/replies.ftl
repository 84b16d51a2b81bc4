reply-friend = Dein Freund
reply-you = Du
reply-found = { $guesses ->
    [one] Mit { $guesses } Versuch gefunden
   *[other] Mit { $guesses } Versuchen gefunden
}
reply-not-found = Nicht gefunden
reply-secret = Geheimzahl: { $secret }
reply-left-out = { $guesses ->
    [one] Vor dem letzten ist { $guesses } Versuch ausgelassen.
   *[other] Vor dem letzten sind { $guesses } Versuche ausgelassen.
}
reply-played = { $name } hat dein Geheimnis gesucht.
reply-you-did-better = Du warst besser.
reply-they-did-better = { $name } war besser.
reply-level = Ihr wart gleich gut.
reply-score = Stand: du { $won }, dein Freund { $lost }, unentschieden { $drawn }
reply-hidden-back = { $name } hat ein Geheimnis für dich versteckt.
reply-play = Finde sie
reply-resume = Zurück zu deiner Runde
reply-is-own = Das ist dein eigenes Ergebnis. Schick den Link deinem Freund.
reply-name = Dein Name
reply-name-too-long = Ein Name hat höchstens { $limit } Zeichen.
reply-hide-back = Auch eine verstecken
reply-hide-back-about = Gib { $secrets } an, dann ist dein Freund dran.
reply-text = Hunch · Mein Ergebnis: { $result }
reply-text-hidden = Hunch · Mein Ergebnis: { $result }. Jetzt finde mein Geheimnis!
beat-friend = { $guesses ->
    [one] Du warst besser als dein Freund mit { $guesses } Versuch.
   *[other] Du warst besser als dein Freund mit { $guesses } Versuchen.
}
matched-friend = { $guesses ->
    [one] Du warst so gut wie dein Freund mit { $guesses } Versuch.
   *[other] Du warst so gut wie dein Freund mit { $guesses } Versuchen.
}
behind-friend = { $guesses ->
    [one] Du warst nicht besser als dein Freund mit { $guesses } Versuch.
   *[other] Du warst nicht besser als dein Freund mit { $guesses } Versuchen.
}
friend-round = Runde { $number }: versteckt von { $name }.
friend-score = Du { $won } · { $name } { $lost }
friend-challenges = { $name } fordert dich heraus.
friend-to-beat = Zu schlagen: { $guesses }
friend-to-play = { $name } muss noch spielen. Antworte und versteck ein Geheimnis.
friend-round-won = Runde { $number } geht an dich.
friend-round-lost = { $name } gewinnt Runde { $number }.
friend-round-drawn = Runde { $number } ist unentschieden.
friend-hint-loses = Ohne Tipp gefunden zählt mehr als mit Tipp.
race-at-yours = bei deinem Geheimnis
race-board = { $name }, bei deinem Geheimnis
race-about = Es ist ein Wettlauf: Jeder deiner Versuche deckt einen der anderen Seite auf.
race-peek = Die Versuche schon jetzt ansehen
reply-text-race = Hunch · Ich habe dein Geheimnis gesucht. Findest du meins schneller?
friend-waits = { $name } wartet auf dich
friend-send = Schick deine Antwort
