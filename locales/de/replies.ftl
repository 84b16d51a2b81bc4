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
reply-played = { $name } hat deine Geheimzahl gesucht.
reply-you-did-better = Du warst besser.
reply-they-did-better = { $name } war besser.
reply-level = Ihr wart gleich gut.
reply-score = Stand: du { $won }, dein Freund { $lost }, unentschieden { $drawn }
reply-hidden-back = { $name } hat eine Geheimzahl für dich versteckt.
reply-play = Finde sie
reply-resume = Zurück zu deiner Runde
reply-is-own = Das ist dein eigenes Ergebnis. Schick den Link deinem Freund.
reply-name = Dein Name
reply-name-too-long = Ein Name hat höchstens { $limit } Zeichen.
reply-hide-back = Auch eine verstecken
reply-hide-back-about = Gib { $secrets } an, dann ist dein Freund dran.
reply-text = Hunch · Mein Ergebnis: { $result }
reply-text-hidden = Hunch · Mein Ergebnis: { $result }. Jetzt finde meine Geheimzahl!
