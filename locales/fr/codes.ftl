repeat-scoring = Un chiffre répété compte à chaque fois.
tap-to-note = { $count ->
    [one] { $count } possible. Pour mettre une note, touche un chiffre de ton essai.
   *[other] { $count } possibles. Pour mettre une note, touche un chiffre de ton essai.
}
own-note = Tu as marqué { $digit } comme « { $mark } ». Tes notes sont tes idées : elles peuvent être fausses.
example-title = Exemple : si le secret était { $secret }
example-bull = { $digit } est à la bonne place : un taureau.
example-cow = { $digit } est dans le secret, mais à une autre place : une vache.
example-caveat = On te dit combien, mais pas lesquels.
notes = Tes notes
notes-keys = Flèches pour bouger, Espace pour noter.
notes-anywhere = Y est ?
notes-place = { $place ->
    [1] 1re
    [2] 2e
    [3] 3e
    [4] 4e
    [5] 5e
   *[other] 6e
}
note-on-digit = Note sur le { $digit } : { $mark }
note-on-place = { $digit } à la place { $place } : { $mark }
note-open = sans note
note-out = absent
note-not-here = pas ici
note-in = présent
note-elsewhere = présent, mais pas ici
note-here = ici
