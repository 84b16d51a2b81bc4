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
verdict-long-shot = Glückssache
verdict-fair = Mäßig
verdict-weak = Schwach
verdict-wasted = Verschenkt
flaw-missed-the-only = Nur { $best } passte noch zu den Antworten.
flaw-number-told-nothing = { $guess } war schon ausgeschlossen und brachte nichts Neues.
flaw-told-nothing = Die Antwort auf { $guess } hättest du dir denken können, darum brachte sie nichts Neues.
flaw-known-out = Die früheren Antworten zeigten, dass { $digit } raus ist. In { $guess } kommt { $digit } trotzdem vor.
flaw-repeated-digit = { $guess } wiederholt eine Ziffer, konnte also nicht gewinnen und testete weniger Ziffern.
flaw-ruled-out = { $guess } passt nicht zur Antwort auf { $earlier } und konnte darum nicht gewinnen. { $best } hätte gewinnen können.
flaw-chance = Bei so wenigen Versuchen war { $guess } riskant.
flaw-lucky = Das hat gewonnen, aber nur mit Glück.
brilliant-why = Eine Ziffer zu wiederholen schlägt hier jeden Versuch mit verschiedenen Ziffern.
tip = Gut zu wissen: { $tip }
taught-opening = { $guess } probiert nur Neues, und das ist ein vernünftiger Anfang.
taught-fitting = { $guess } passte zu jeder Antwort und war darum einen Versuch wert.
better-middle = { $guess } kann bis zu { $worst } übrig lassen. Die Mitte, { $best }, lässt höchstens { $fewer } übrig.
better-fewer = { $guess } kann bis zu { $worst } übrig lassen, { $best } höchstens { $fewer }.
better-can-win = { $best } hätte sofort gewinnen können.
better-sooner = Mit { $best } findest du den Code im Schnitt früher.
opening-flawless = Fehlerlos: Der Trainer fand keinen besseren Versuch.
opening-flawless-estimate = Fehlerlos, soweit der Trainer das sieht.
opening-sound-so-far = Kein Versuch ging schief, aber die Runde wurde nicht beendet.
opening-turning = Auf Versuch { $number } kam es am meisten an.
opening-tip = Zu Versuch { $number } hat der Trainer eine Idee.
opening-luck = Bei so wenigen Versuchen war diese Runde Glückssache.
habit-not-halving = Weit weg von der Mitte der übrigen Zahlen raten
habit-forgetting-the-range = Zahlen raten, die schon ausgeschlossen sind
habit-reusing-out-digits = Ziffern spielen, die sicher raus sind
habit-overlooking-clues = Codes spielen, die nicht zu den bisherigen Antworten passen
habit-asking-too-little = Codes spielen, die wenig verraten
flaw-repeat = { $guess } wiederholte Versuch { $number } und verriet darum nichts Neues.
