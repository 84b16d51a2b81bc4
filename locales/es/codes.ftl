repeat-scoring = Cada repetición de una cifra cuenta aparte.
tap-to-note = { $count ->
    [one] { $count } posible
   *[other] { $count } posibles
}. Toca una cifra de tu intento para poner una nota.
own-note = Marcaste { $digit } como «{ $mark }». Las marcas son ideas tuyas, así que pueden fallar.
example-title = Ejemplo: si el secreto fuera { $secret }
example-bull = El { $digit } está en su lugar: una fija.
example-cow = El { $digit } está en el secreto, pero en otro lugar: una pica.
example-caveat = Te dicen cuántas hay, pero no cuáles son.
notes = Tus notas
notes-keys = Muévete con las flechas. Marca con Espacio.
notes-anywhere = ¿Está?
notes-place = { $place ->
    [1] 1.º
    [2] 2.º
    [3] 3.º
    [4] 4.º
    [5] 5.º
   *[other] 6.º
}
note-on-digit = Nota sobre el { $digit }: { $mark }
note-on-place = { $digit } en el lugar { $place }: { $mark }
note-open = sin marcar
note-out = fuera
note-not-here = aquí no
note-in = dentro
note-elsewhere = dentro, pero no aquí
note-here = aquí
