analyse-title = Analizar
analyse = Analizar
analyse-clues = O pega una partida o un acertijo de candado
analyse-digits = Cifras
analyse-digits-span = { $min } a { $max }
analyse-repeats = Las cifras pueden repetirse
analyse-remove = Quitar
analyse-stray = Las pistas tienen un { $digit }, pero las cifras van de { $min } a { $max }. Cuenta como incorrecto.
analyse-fitting = { $count ->
    [one] Encaja un código.
   *[other] Encajan { $count } códigos.
}
analyse-codes = Los códigos que encajan
analyse-more-codes = y { $count } más
analyse-conflict = Ningún código encaja. Esto no puede ser cierto a la vez: { $turns }.
analyse-impossible = Ningún código encaja. Esto no puede ser cierto: { $turn }.
analyse-conflict-help = Compara con tu juego y revisa si sus cifras pueden repetirse.
analyse-reasoning = El razonamiento
analyse-nothing-certain = Aún no hay nada seguro sobre ninguna cifra.

analyse-wait-rows = { $count ->
    [one] Una fila necesita tu ayuda.
   *[other] { $count } filas necesitan tu ayuda.
}
analyse-first-number = Primer número
analyse-second-number = Segundo número
analyse-column-bulls = Fijas: en su lugar
analyse-column-cows = Picas: en otro lugar
analyse-column-right = Todos los aciertos, donde sea
analyse-bulls-first = Se leyó: fijas y luego picas.
analyse-cows-first = Se leyó: picas y luego fijas.
analyse-swap = Invertir
analyse-wait-colours = ¿Son estos los colores de tu juego?
analyse-colours = Colores del juego, hasta { $limit }
analyse-colours-repeat = Los colores pueden repetirse
analyse-too-few = No alcanzan para llenar { $length } lugares. Elige más o deja que se repitan.
analyse-skipped = { $count ->
    [one] Se omitió una línea sin intento nuevo.
   *[other] Se omitieron { $count } líneas sin intento nuevo.
}
analyse-done = Listo
analyse-no-code = Ningún código encaja. Buscando el motivo…
analyse-start = Escribe un intento de tu partida.
analyse-then-answer = Luego toca la respuesta que recibió.
analyse-enter = Añadir
analyse-what-answer = ¿Cuál fue la respuesta a { $guess }?
analyse-what-guess = ¿Cuál fue el intento de la fila { $row }?
analyse-next = Ahora prueba { $guess }.
analyse-tap-row = Toca una fila para cambiarla o quitarla.
analyse-change-row = Cambiar la fila { $row }
analyse-row-waits = necesita tu ayuda
analyse-change-guess = Cambiar intento
analyse-keep = Dejarla
analyse-clear = Otra partida
analyse-pasted = Lo que pegaste
analyse-undo = Deshacer
analyse-question = ¿Qué es cada parte?
analyse-once = Dímelo una vez y leeré todas las filas.
analyse-label = «{ $label }» cuenta
analyse-third-number = Tercer número
analyse-column-nothing = Nada de esto: no contarlo
analyse-row-by-row = Responder fila por fila
analyse-add-colour = Añadir el color { $colour }
analyse-stranger = «{ $name }» no es una cifra.
analyse-stranger-in-pegs = «{ $name }» no es un color del juego.
analyse-other-pieces = Las cifras y los colores no van en un mismo tablero. Pulsa antes «Otra partida».
analyse-it-is = Es { $guess }.
analyse-another-colour = otro: { $letter }
analyse-in-colours = Colores
