repeat-scoring = Wiederholte Ziffern zählen jedes Mal einzeln.
tap-to-note = { $count } möglich. Für eine Notiz tippe auf eine Ziffer im Versuch.
own-note = Du hast { $digit } als „{ $mark }“ markiert. Notizen sind deine eigenen Ideen und können falsch sein.
example-title = Beispiel: Die Geheimzahl ist { $secret }
example-bull = { $digit } steht an der richtigen Stelle: ein Bulle.
example-cow = { $digit } ist drin, aber an anderer Stelle: eine Kuh.
example-caveat = Du erfährst, wie viele es sind, aber nicht, welche.
notes = Deine Notizen
notes-keys = Pfeiltasten bewegen, Leertaste markiert.
notes-anywhere = Drin?
notes-place = { $place ->
    [1] 1.
    [2] 2.
    [3] 3.
    [4] 4.
    [5] 5.
   *[other] 6.
}
note-on-digit = Notiz zur { $digit }: { $mark }
note-on-place = { $digit } an Stelle { $place }: { $mark }
note-open = ohne Notiz
note-out = raus
note-not-here = nicht hier
note-in = drin
note-elsewhere = drin, aber nicht hier
note-here = hier
