new-number = Eine neue Zahl ist gewählt.
guess-between = Errate die Geheimzahl von { $min } bis { $max }.
new-code = Ein neuer Code ist gewählt.
find-code = { $length ->
    [3] Finde drei verschiedene Ziffern, 0 bis { $max }.
    [4] Finde vier verschiedene Ziffern, 0 bis { $max }.
    [5] Finde fünf verschiedene Ziffern, 0 bis { $max }.
   *[other] Finde sechs verschiedene Ziffern, 0 bis { $max }.
}
find-code-with-repeats = { $length ->
    [3] Finde drei Ziffern, 0 bis { $max }. Gleiche sind möglich.
    [4] Finde vier Ziffern, 0 bis { $max }. Gleiche sind möglich.
    [5] Finde fünf Ziffern, 0 bis { $max }. Gleiche sind möglich.
   *[other] Finde sechs Ziffern, 0 bis { $max }. Gleiche sind möglich.
}
no-secret-picked = Diesmal darf der Computer sein Geheimnis ändern, während du spielst.
about-adversary = Er lügt nie, gibt aber immer die Antwort, die dir am wenigsten hilft.
about-daily = Heute haben alle denselben Code. Nur dein erstes Spiel zählt.
about-practice = Der Tagescode ist gespielt. Jetzt übst du mit einem Zufallscode.
about-run-out = Der Link hat keine Geheimnisse mehr, darum ist dieses zufällig.
about-strict = Strenges Spiel: Jeder Versuch muss noch gewinnen können.
about-challenge = { $guesses ->
    [one] Ein Freund fand dieses Geheimnis mit { $guesses } Versuch. Schaffst du das auch?
   *[other] Ein Freund fand dieses Geheimnis mit { $guesses } Versuchen. Schaffst du es schneller?
}
enter-guess = Dein Versuch
enter-digits = { $length ->
    [3] Drei Ziffern
    [4] Vier Ziffern
    [5] Fünf Ziffern
   *[other] Sechs Ziffern
}
guess = Raten
delete = Löschen
minus = Minus
hint = Tipp
hint-next = bester Versuch
give-up = Aufgeben
give-up-question = Aufgeben und das Geheimnis sehen? Das zählt als verloren.
give-up-no = Weiterspielen
too-low = Zu klein
too-high = Zu groß
correct = Richtig
score = { $bulls ->
    [one] { $bulls } Bulle
   *[other] { $bulls } Bullen
}, { $cows ->
    [one] { $cows } Kuh
   *[other] { $cows } Kühe
}
too-low-try-again = Zu klein. Rate noch mal.
too-high-try-again = Zu groß. Rate noch mal.
won-in = { $guesses ->
    [one] Mit { $guesses } Versuch gewonnen!
   *[other] Mit { $guesses } Versuchen gewonnen!
}
you-win = GEWONNEN!
lost-in = { $guesses ->
    [one] { $answer }. Nach { $guesses } Versuch verloren!
   *[other] { $answer }. Nach { $guesses } Versuchen verloren!
}
gave-up = Du hast aufgegeben.
guesses-left = { $guesses ->
    [one] Noch { $guesses } Versuch
   *[other] Noch { $guesses } Versuche
}
guesses-used = { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuche
}
secrets-possible = { $count ->
    [one] { $count } Möglichkeit
   *[other] { $count } Möglichkeiten
}
bulls = Bullen
bulls-mean = Stelle passt
cows = Kühe
cows-mean = woanders
history = Verlauf
board = Spielbrett
guesses = Versuche
show-first-guesses = { $guesses ->
    [one] Den ersten Versuch zeigen
   *[other] Die ersten { $guesses } Versuche zeigen
}
hide-first-guesses = { $guesses ->
    [one] Den ersten Versuch ausblenden
   *[other] Die ersten { $guesses } Versuche ausblenden
}
still-possible = Noch möglich: { $min } bis { $max }
only-possible = Noch möglich: { $number }
none-possible = Keine Zahl ist möglich
number-span = { $min } bis { $max }
mark-adversary = Fiesling
mark-you-hide = du versteckst
mark-strict = streng
mark-set-secret = vorgegeben
mark-challenge = gefordert
mark-second-try = 2. Anlauf
mark-hinted = mit Tipp
mark-practice = Übung
round-number = Runde { $number }
round-number-of = Runde { $number } von { $rounds }
result = Ergebnis
secret-was = Die Geheimzahl war { $secret }
your-secret-was = Deine Geheimzahl war { $secret }
secret-that-fits = Diese Geheimzahl passt zu allen Antworten: { $secret }
play-again-question = Noch mal? (Y = ja, N = nein)
play-again = Noch mal
stop = Ende
review = Rückblick
share = Teilen
reply = Antworten
hand-in = Abgeben
play-ended = Das Spiel ist zu Ende
thanks = Danke fürs Spielen.
rounds-summary = { $played ->
    [one] { $played } Runde gespielt, { $won } gewonnen.
   *[other] { $played } Runden gespielt, { $won } gewonnen.
}
best-round = { $guesses ->
    [one] Beste Runde: { $guesses } Versuch
   *[other] Beste Runde: { $guesses } Versuche
}
start-again = Neu anfangen
replay-link = Noch mal ab Runde 1
figure = { $number }
