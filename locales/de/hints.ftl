hint-thinking = Ich überlege …
hint-failed = Der Trainer ließ sich nicht laden. Prüfe deine Verbindung und drück noch mal auf „Tipp“.
card-close = Karte ausblenden
hint-mark = Notieren
hint-next-step = Weiter
hint-why = Warum?
hint-go-on = Und dann?
hint-sum-up = Fazit
hint-inner-title = Angenommen, { $assumed } ({ $number } von { $count })
hint-what-if = Angenommen, { $assumed }.
hint-copies-title = Wie oft kommt sie vor?
hint-halve-title = Halbiere
hint-halve = { $count } Zahlen sind übrig, von { $min } bis { $max }. Die Mitte ist { $middle }. Rate sie! Selbst wenn sie falsch ist, kannst du die Hälfte der Zahlen streichen.
hint-two-numbers = Nur { $min } und { $max } sind übrig. Nimm eine davon: Ist sie falsch, ist es die andere.
hint-one-number = Nach den Antworten bleibt nur eine Zahl: { $number }.
hint-wrong-title = Prüfe deine Notizen
hint-wrong = Deine Notiz „{ $note }“ ist falsch.
hint-wrong-unexplained = Deine Notiz „{ $note }“ ist falsch: Mit ihr passt kein Code zu allen Antworten.
hint-few-title = Nur wenige Codes passen
hint-few = Nur { $codes } passen zu allen Antworten. Für jeden davon gilt: { $facts }.
hint-spelled-title = Jede Stelle ist besetzt
hint-spelled = Lies die Stellen von links: Der Code ist { $code }.
hint-ask-title = Zeit zum Raten
hint-nothing-yet = Noch ist nichts bekannt.
hint-nothing-more = Mehr ist noch nicht sicher.
hint-nothing-easy = Mehr lässt sich nicht leicht herausfinden.
hint-ask-first = Ein guter erster Versuch { $asks }.
hint-ask = Ein guter nächster Versuch { $asks }.
hint-ask-any = Probiere aus, worüber du am wenigsten weißt.
hint-ask-only = Nur ein Code passt zu allen Antworten. Findest du ihn?
best-guess = Bester Versuch
strong-guess = Ein starker Versuch
estimate = Geschätzt
searching = Suche läuft
details = Details
best-only = Nur er passt zu allen Antworten.
best-last = Das ist der letzte Versuch. Er muss also zu den { $all } gehören, die noch gewinnen können.
best-halves = Er halbiert die { $all } und lässt schlimmstenfalls { $worst } übrig.
best-can-win = Er kann gewinnen. Er { $asks }. Schlimmstenfalls lässt er { $worst } von { $all } übrig.
best-cannot-win = Er kann nicht gewinnen, aber er { $asks }. Schlimmstenfalls lässt er { $worst } von { $all } übrig.
best-chance = Mit einer Chance von { $percent } % gewinnst du, bevor deine Versuche ausgehen.
best-chance-estimate = Mit einer Chance von etwa { $percent } % gewinnst du, bevor deine Versuche ausgehen.
best-slim-chance = Es bleiben so wenige Versuche, dass deine Chance unter 1 % liegt.
best-no-chance = Es bleiben zu wenige Versuche, um den Fiesling zu schlagen.
best-no-chance-estimate = Der Trainer findet keinen Weg, den Fiesling rechtzeitig zu schlagen.
best-takes = { $guesses ->
    [one] Ab hier braucht es { $guesses } Versuch.
   *[other] Ab hier braucht es { $guesses } Versuche.
}
best-takes-on-average = { $guesses ->
    [one] Ab hier braucht es { $guesses } Versuch.
   *[other] Ab hier braucht es im Schnitt { $guesses } Versuche.
}
best-equals = Jede Zahl von { $min } bis { $max } ist genauso gut.
best-means-strict = Gemeint ist der beste Versuch, den das strenge Spiel erlaubt.
best-means-different = Gemeint ist der beste Versuch ohne wiederholte Ziffern.
split-title = Was nach jeder Antwort bliebe
split-answer = Antwort
split-left = Noch möglich
