sentence-next = { $text } { $next }
technique-full = No caben más
technique-needed = Quedan las justas
technique-place = ¿Dónde puede ir?
technique-compare = Busca la diferencia
technique-add = Súmalas
technique-suppose = ¿Y si…?
technique-check = Prueba cada código
place-name = { $place ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
   *[other] sexto
}
number-word = { $number ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
   *[other] { $number }
}
fact-in = { $count ->
    [one] { $digits } está dentro
   *[other] { $digits } están dentro
}
fact-out = { $count ->
    [one] { $digits } está fuera
   *[other] { $digits } están fuera
}
how-often = { $times ->
    [1] una vez
    [2] dos veces
   *[other] { $number } veces
}
fact-least = { $count ->
    [one] { $digits } aparece al menos { $often }
   *[other] { $digits } aparecen al menos { $often } cada uno
}
fact-most = { $count ->
    [one] { $digits } aparece como máximo { $often }
   *[other] { $digits } aparecen como máximo { $often } cada uno
}
fact-at = { $digit } va en { $place } lugar
fact-not-at = { $count ->
    [one] { $digits } no va en { $places } lugar
   *[other] { $digits } no van en { $places } lugar
}
fact-in-but-not-at = { $digit } está dentro, pero no en { $places } lugar
fact-cannot-go-there = para ese lugar hay que descartar { $digits }
tile-is-bull = { $digit } es una fija
tile-fits-nowhere-else = { $digit } no cabe en ningún otro lugar
tile-place-taken = { $other } ocupa el lugar del { $digit }
facts-next = { $facts }; { $fact }
facts-last = { $facts }; y { $fact }
count-right = { $count ->
    [0] cero cifras correctas
    [one] una cifra correcta
   *[other] { $number } cifras correctas
}
count-bulls = { $count ->
    [0] cero fijas
    [one] una fija
   *[other] { $number } fijas
}
count-cows = { $count ->
    [0] cero picas
    [one] una pica
   *[other] { $number } picas
}
step-has = { $guess } tiene { $count }.
step-has-only = { $guess } tiene solo { $count }.
step-has-nothing = { $guess } no tiene nada correcto.
step-repeat = Si el { $digit } está dentro, cuenta { $times ->
    [2] dos veces
   *[other] { $number } veces
}.
step-repeats = Cada copia de una cifra cuenta.
step-repeats-cows = Cada copia en un lugar equivocado es una pica.
step-repeats-at-most = Una cifra cuenta como máximo tantas veces como aparece en el intento.
step-code-has-only = El código tiene solo { $number } cifras.
step-code-needs = El código necesita { $number } cifras.
step-place-needs-one = Alguna cifra debe ir en { $place } lugar.
compare-ahead = { $high } supera a { $low } por { $count }.
compare-level = { $high } tiene { $count }, igual que { $low }.
compare-digits = Usa { $new } en vez de { $old }.
compare-shared-digits = Ambos incluyen { $digits }; las demás cifras son distintas.
compare-places = Solo se diferencian en el { $places } lugar.
compare-shared-places = Solo coinciden en el { $places } lugar.
add-each = { $first } tiene { $count } y { $second } tiene { $other }: { $number } en total.
add-both = { $first } y { $second } tienen { $count } en total.
add-none-twice = Con { $digits } fuera, ninguna se cuenta dos veces.
add-may-count-twice = Solo con { $digits } podríamos estar contando doble, así que hay al menos { $number }.
add-many-may-count-twice = Sin contar ninguna dos veces, hay al menos { $number }.
add-counts-twice = Contando { $digits } una sola vez, hay { $number } como máximo.
add-fills = Eso llena el código.
add-room = Solo queda sitio para { $number } más.
add-more = El código necesita { $number } más.
add-fills-with = Añade { $digits }: ya están las { $number }.
add-overfull-with = Añade { $digits }: son demasiadas.
add-overfull = Pero el código tiene solo { $number }.
add-needs = { $count ->
    [0] El código necesita { $number } más, pero no queda ninguna.
    [one] El código necesita { $number } más. Solo queda el { $digits }.
   *[other] El código necesita { $number } más. Solo quedan { $digits }.
}
add-too-few = Eso no basta.
add-others-out = Así que todas las demás están fuera.
add-all-in = Así que todas estas están dentro.
step-known = Sabemos que { $facts }.
tiles-bulls = { $count ->
    [one] Su { $digits } es una fija
   *[other] Sus cifras { $digits } son fijas
}
tiles-not-bulls = { $count ->
    [one] Su { $digits } no es una fija
   *[other] Sus cifras { $digits } no son fijas
}
tiles-cows = { $count ->
    [one] Su { $digits } es una pica
   *[other] Sus cifras { $digits } son picas
}
tiles-not-cows = { $count ->
    [one] Su { $digits } no es una pica
   *[other] Sus cifras { $digits } no son picas
}
step-tiles-because = { $tiles }, porque { $facts }.
step-so = Así que { $facts }.
step-so-cows = Así que { $digits } son picas: están dentro, pero no en esos lugares.
step-so-others-out = Así que todas las demás están fuera.
step-so-none-in-place = Así que ninguna de las demás está en su lugar.
step-so-in-place-or-out = Así que, para { $digits }, hay dos opciones: o ya está en su lugar, o no está en el código.
step-one-place-left = Solo queda un lugar para el { $digit }.
step-no-place-left = No queda lugar para el { $digit }.
step-enough-places-left = Quedan los lugares justos para el { $digit }.
step-too-few-places-left = No quedan bastantes lugares para el { $digit }.
step-too-many = Serían demasiadas.
step-too-few = { $count ->
    [0] No queda ninguna cifra que sirva.
    [one] Solo queda el { $digits }: no basta.
   *[other] Solo quedan { $digits }: no bastan.
}
step-should-be-higher = Entonces { $guess } tendría más.
suppose-breaks-answer = Supón que { $assumed }. { $count ->
    [one] Entonces { $guesses } no podría tener la respuesta que tuvo.
   *[other] Entonces { $guesses } no podrían tener a la vez las respuestas que tuvieron.
}
suppose-breaks-code = Supón que { $assumed }. Entonces no se puede formar ningún código.
suppose-other-digits = Lo mismo pasa con { $digits }.
suppose-other-places = Lo mismo pasa en { $places } lugar.
suppose-chain = Si { $assumed }:
check-these = Esto es demasiado largo para hacerlo a mano. El entrenador probó cada código que encaja con { $guesses }. En todos esos códigos, { $facts }.
check-many = Esto es demasiado largo para hacerlo a mano. El entrenador probó cada código que encaja con estas pistas. En todos, { $facts }.
check-game = En todos los códigos de este juego, { $facts }.
