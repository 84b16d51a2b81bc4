hide-think-of-number = Denk dir eine Zahl von { $min } bis { $max } aus.
hide-think-of-code = Denk dir { $length } verschiedene Ziffern von 0 bis { $max } aus.
hide-think-of-code-with-repeats = Denk dir { $length } Ziffern von 0 bis { $max } aus, auch gleiche.
hide-thinking = Ich überlege …
hide-is-it = Ist es { $guess }?
hide-contradiction = Kein Geheimnis passt zu allen Antworten.
hide-found = { $guesses ->
    [one] Mit { $guesses } Versuch gefunden!
   *[other] Mit { $guesses } Versuchen gefunden!
}
hide-not-found = { $guesses ->
    [one] Mit { $guesses } Versuch nicht gefunden.
   *[other] Mit { $guesses } Versuchen nicht gefunden.
}
hide-your-answer = Deine Antwort
hide-bulls-button = { $bulls ->
    [one] { $bulls } Bulle
   *[other] { $bulls } Bullen
}
hide-cows-button = { $cows ->
    [one] { $cows } Kuh
   *[other] { $cows } Kühe
}
hide-own-guess = Oder dein Versuch
hide-ask = Fragen
hide-without-coach = Der Trainer ließ sich nicht laden. Darum rät der Computer irgendein passendes Geheimnis.
hide-estimate = Es gibt zu viele Geheimnisse, um alle zu prüfen. Vielleicht ist das also nicht der allerbeste Versuch.
hide-halving = Binäre Suche: { $guess } ist die Mitte von { $min } bis { $max }, also schließt jede Antwort die Hälfte aus.
hide-end = Runde beenden
hide-end-question = Diese Runde beenden, bevor der Computer dein Geheimnis gefunden hat?
hide-take-back = Letzte Antwort zurücknehmen
hide-change-answer-to = Antwort auf { $guess } ändern
hide-change-answer = Antwort { $number } ändern
hide-right-answer = Was ist die richtige Antwort auf { $guess }?
hide-keep-answer = Antwort behalten
hide-later-guesses-go = Die Versuche danach werden neu gemacht.
hide-conflict = Das kann nicht alles stimmen: { $turns }.
hide-slip-label = Oder dein Geheimnis
hide-check = Prüfen
hide-slip = Die Antwort auf { $turn } muss lauten: { $answer }.
hide-correct-it = Korrigieren
hide-check-answers = Gib dein Geheimnis ein, um deine Antworten zu prüfen.
hide-no-slip = Alle deine Antworten passen dazu. Dem Computer sind nur die Versuche ausgegangen.
hide-summary = Der Computer fand { $found } von { $played }.
hide-meter = { $guesses } · { $left }
