analyse-title = Analizar
analyse = Analizar
analyse-clues = Pega los intentos y sus respuestas
analyse-notations = Por ejemplo, 1234 1A2B, o 1234: 1 fija, 2 picas, o 1234=1,2.
analyse-digits = Cifras
analyse-digits-span = { $min } a { $max }
analyse-repeats = Las cifras pueden repetirse
analyse-add-title = O agrega una fila
analyse-add = Agregar
analyse-remove = Quitar { $guess }
analyse-read-as = Cómo se leyeron las pistas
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
analyse-guess = Intento
