game-pegs = Fichas
home-pegs = Descifra cuatro colores
preset-first-pegs = Primeras fichas
preset-big-pegs = Fichas a lo grande
preset-pegs-about = { $holes } huecos, { $colours } colores
form-colours = Colores
empty-hole = Vaciar el hueco { $hole }

game-bulls-in-pegs = Fichas
rules-bulls-in-pegs = Después de cada intento recibes una negra por cada color en su lugar, y una blanca por cada color que va en otro lugar. Toca un color para ponerlo, o escribe su número. Toca una ficha de tu fila nueva para quitarla.
rules-matched-once-in-pegs = Cada ficha del secreto cuenta una sola vez, aunque repitas su color.
find-code-with-repeats-in-pegs = Encuentra { $length } fichas de { $max } colores. Pueden repetirse.
find-code-in-pegs = Encuentra { $length } fichas distintas de { $max } colores.
hide-think-of-code-with-repeats-in-pegs = Piensa en { $length } fichas de { $max } colores. Pueden repetirse.
hide-think-of-code-in-pegs = Piensa en { $length } fichas distintas de { $max } colores.
secrets-codes-with-repeats-in-pegs = { $length } fichas de { $max } colores, con repeticiones
secrets-codes-in-pegs = { $length } fichas distintas de { $max } colores
enter-digits-in-pegs = Pon { $length } fichas
entry-empty-in-pegs = Primero elige los colores.
entry-length-in-pegs = Hacen falta { $needed } fichas y tienes { $typed }.
entry-not-a-digit-in-pegs = «{ $character }» no es el número de un color.
secret-digit-above-in-pegs = Los colores tienen los números del 1 al { $max }.
secret-repeats-in-pegs = El secreto no puede repetir un color.
doubt-repeats-in-pegs = { $guess } repite un color; el secreto no.
score-in-pegs = Negras: { $bulls }, blancas: { $cows }
bulls-in-pegs = Negras
cows-in-pegs = Blancas
hide-bulls-button-in-pegs = Negras: { $bulls }
hide-cows-button-in-pegs = Blancas: { $cows }
analyse-column-bulls-in-pegs = Negras: en su lugar
analyse-column-cows-in-pegs = Blancas: en otro lugar
analyse-bulls-first-in-pegs = Se leen primero las negras y luego las blancas.
analyse-cows-first-in-pegs = Se leen primero las blancas y luego las negras.
example-bull-in-pegs = { $digit } está en su lugar: una negra.
example-cow-in-pegs = { $digit } está en el secreto, pero en otro lugar: una blanca.
count-bulls-in-pegs = { $count ->
    [0] cero negras
    [one] una negra
   *[other] { $number } negras
}
count-cows-in-pegs = { $count ->
    [0] cero blancas
    [one] una blanca
   *[other] { $number } blancas
}
tile-is-bull-in-pegs = { $digit } da una negra
tiles-bulls-in-pegs = Recibe negra por { $digits }
tiles-not-bulls-in-pegs = No recibe negra por { $digits }
tiles-cows-in-pegs = Recibe blanca por { $digits }
tiles-not-cows-in-pegs = No recibe blanca por { $digits }
step-so-cows-in-pegs = Así que { $digits } dan blancas: están dentro, pero no en esos lugares.
step-repeats-cows-in-pegs = Cada copia en un lugar equivocado da una blanca.
step-repeats-at-most-in-pegs = Un color cuenta como máximo tantas veces como aparece en el intento.
form-length-in-pegs = Huecos
match-places-in-pegs = Huecos
analyse-conflict-help-in-pegs = Compara con tu juego y revisa si sus colores pueden repetirse.
analyse-nothing-certain-in-pegs = Aún no hay nada seguro sobre ninguna ficha.
clues-too-many-right-in-pegs = Son { $right } fichas correctas en un intento de solo { $length }.
repeat-scoring-in-pegs = Cada repetición de un color cuenta aparte.
tap-to-note-in-pegs = { $count ->
    [one] { $count } posible
   *[other] { $count } posibles
}. Toca una ficha de tu intento para poner una nota.
note-on-digit-in-pegs = Nota sobre { $digit }: { $mark }
rules-notes-in-pegs = Para poner una nota, toca una ficha que ya jugaste. Un toque la tacha. Dos dicen que está en el código, pero en otro lugar. Tres dicen que va justo ahí. Un aro punteado es una ficha que crees que está, en un lugar que aún no descartas.
rules-repeats-in-pegs = Si tu intento repite un color, cada repetición cuenta aparte.
best-means-different-in-pegs = Es el mejor entre los intentos que no repiten colores.
flaw-repeated-digit-in-pegs = { $guess } repite un color, así que no podía ganar y probó menos colores.
brilliant-why-in-pegs = Aquí, repetir un color es mejor que cualquier intento de colores distintos.
habit-reusing-out-digits-in-pegs = Jugar fichas que tienen que estar fuera
tile-place-taken-in-pegs = { $other } ocupa el lugar de { $digit }
count-right-in-pegs = { $count ->
    [0] cero fichas correctas
    [one] una ficha correcta
   *[other] { $number } fichas correctas
}
step-repeat-in-pegs = Si { $digit } está dentro, cuenta { $times ->
    [2] dos veces
   *[other] { $number } veces
}.
step-repeats-in-pegs = Cada copia de una ficha cuenta.
step-code-has-only-in-pegs = El código tiene solo { $number } fichas.
step-code-needs-in-pegs = El código necesita { $number } fichas.
step-place-needs-one-in-pegs = Alguna ficha debe ir en { $place } lugar.
compare-shared-digits-in-pegs = Ambos incluyen { $digits }; las demás fichas son distintas.
add-needs-in-pegs = { $count ->
    [0] El código necesita { $number } más, pero no queda ninguna.
    [one] El código necesita { $number } más. Solo queda { $digits }.
   *[other] El código necesita { $number } más. Solo quedan { $digits }.
}
step-one-place-left-in-pegs = Solo queda un lugar para { $digit }.
step-no-place-left-in-pegs = No queda lugar para { $digit }.
step-enough-places-left-in-pegs = Quedan los lugares justos para { $digit }.
step-too-few-places-left-in-pegs = No quedan bastantes lugares para { $digit }.
step-too-few-in-pegs = { $count ->
    [0] No queda ninguna ficha que sirva.
    [one] Solo queda { $digits }: no basta.
   *[other] Solo quedan { $digits }: no bastan.
}
