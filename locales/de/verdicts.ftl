left-numbers = { $count ->
    [one] { $count } Zahl
   *[other] { $count } Zahlen
}
left-codes = { $count ->
    [one] { $count } Code
   *[other] { $count } Codes
}
asks-digits = testet { $digits }
asks-places = { $count ->
    [one] probiert eine Stelle für { $placed } aus
   *[other] probiert Stellen für { $placed } aus
}
asks-both = testet { $digits } und sucht die richtige Stelle für { $placed }
asks-apart = hält die möglichen Codes auseinander
verdict-brilliant = Genial
verdict-best = Optimal
verdict-good = Gut
verdict-fair = Mäßig
verdict-weak = Schwach
verdict-wasted = Verschenkt
flaw-missed-the-only = Nur { $best } passte noch zu den Antworten.
flaw-number-told-nothing = { $guess } war schon ausgeschlossen und brachte nichts Neues.
flaw-told-nothing = Die Antwort auf { $guess } stand vorher fest und brachte nichts Neues.
flaw-off-centre = { $guess } lässt schlimmstenfalls { $worst } übrig, die Mitte ({ $best }) nur { $fewer }.
flaw-known-out = { $guess } verschenkte eine Stelle an die { $digit }, die durch die früheren Antworten zusammen schon ausgeschlossen war.
flaw-repeated-digit = { $guess } wiederholt eine Ziffer, konnte also nicht gewinnen und testete weniger Ziffern.
flaw-ruled-out = { $guess } passt nicht zur Antwort auf { $earlier } und konnte darum nicht gewinnen. { $best } hätte gewinnen können.
flaw-left-more = { $guess } lässt schlimmstenfalls { $worst } übrig, { $best } dagegen nur { $fewer }.
flaw-fewer-answers = { $guess } konnte { $answers } verschiedene Antworten bekommen, { $best } dagegen { $more }. Mehr Antworten grenzen den Code schneller ein.
flaw-could-not-win = { $guess } konnte nicht gewinnen. { $best } verrät genauso viel und hätte gewinnen können.
flaw-harder-rest = Mit { $best } findest du den Code im Schnitt früher.
flaw-chance = Das senkte die Chance, rechtzeitig zu gewinnen.
flaw-lucky = Das hat gewonnen, aber nur mit Glück.
brilliant-why = Eine Ziffer zu wiederholen schlägt hier jeden Versuch mit verschiedenen Ziffern.
opening-flawless = Fehlerlos: Der Trainer fand keinen besseren Versuch.
opening-flawless-estimate = Fehlerlos, soweit der Trainer das sieht.
opening-sound-so-far = Kein Versuch ging schief, aber die Runde wurde nicht beendet.
opening-turning = Auf Versuch { $number } kam es am meisten an: Für die Geheimzahl gab es noch { $left } zur Auswahl.
opening-turning-known = Auf Versuch { $number } kam es am meisten an. Die Antworten davor zeigten schon: { $facts }.
opening-turning-only = Auf Versuch { $number } kam es am meisten an: Nach den Antworten davor blieb nur { $best }, geraten wurde aber { $guess }.
opening-better = { $best } war besser als { $guess }, denn { $best } { $asks }. Das lässt schlimmstenfalls { $fewer } übrig statt { $worst }.
habit-not-halving = Weit weg von der Mitte der übrigen Zahlen raten
habit-forgetting-the-range = Zahlen raten, die schon ausgeschlossen sind
habit-reusing-out-digits = Ziffern spielen, die sicher raus sind
habit-overlooking-clues = Codes spielen, die nicht zu den bisherigen Antworten passen
habit-asking-too-little = Codes spielen, die wenig verraten
flaw-repeat = { $guess } wiederholte Versuch { $number } und verriet darum nichts Neues.
