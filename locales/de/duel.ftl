duel-player = Spieler { $seat }
duel-named-player = Spieler { $seat } ({ $name })
duel-name-label = Name von Spieler { $seat } (freiwillig)
duel-name-placeholder = Name (freiwillig)
duel-turn-to-hide = { $hider }, jetzt versteckst du.
duel-choose-secret = Wähle eine Geheimzahl von { $min } bis { $max }.
duel-look-away = { $guesser } schaut weg
duel-secret-hidden = { $hider }, die Geheimzahl ist versteckt.
duel-ask-budget = Wie viele Versuche erlaubst du?
duel-budget-range = { $guesser } bekommt 1 bis { $max }
duel-budget-label = Anzahl der Versuche
duel-start = Los
duel-chance = { $guesses ->
    [one] Mit { $guesses } Versuch gewinnt perfektes Spiel zu { $percent } %.
   *[other] Mit { $guesses } Versuchen gewinnt perfektes Spiel zu { $percent } %.
}
duel-slim-chance = { $guesses ->
    [one] Mit { $guesses } Versuch gewinnt perfektes Spiel zu unter 1 %.
   *[other] Mit { $guesses } Versuchen gewinnt perfektes Spiel zu unter 1 %.
}
duel-about = Einer versteckt eine Zahl, der andere sucht sie. Dann tauscht ihr.
duel-hand-over = Weiter an { $guesser }
duel-remaining = { $guesser }, Versuche übrig: { $guesses }
duel-less = Dein Versuch war kleiner als die Geheimzahl.
duel-greater = Dein Versuch war größer als die Geheimzahl.
duel-found = Du hast die Geheimzahl erraten :-)
duel-out-of-guesses = Schade, kein Versuch mehr übrig :-(
duel-role-hides = versteckt
duel-role-guesses = rät
duel-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
duel-round-winner = { $player } gewinnt diese Runde.
duel-score = Stand: { $first } hat { $first_points }, { $second } hat { $second_points }.
duel-winner = { $player } gewinnt { $most } zu { $least }.
duel-draw = Unentschieden, beide haben { $points }.
duel-new-pair = Neue Spieler
duel-new-pair-question = Beide Namen und den Spielstand löschen?
duel-keep-pair = Behalten
duel-replace-question = Ein Duell läuft noch. Ein neues Geheimnis beendet es.
duel-replace = Neues Duell starten
stats-duel-finds = Treffer beider Spieler, nach Anzahl der Tipps
