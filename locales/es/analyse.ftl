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

analyse-no-guess = Escribe primero un intento.
analyse-not-digits = Aquí un intento solo lleva cifras.
analyse-not-letters = Escribe de tres a seis letras, tantas como en los otros intentos.
analyse-wait-rows = { $count ->
    [one] Una fila necesita tu ayuda.
   *[other] { $count } filas necesitan tu ayuda.
}
analyse-wait-columns = ¿Qué cuentan los dos números?
analyse-first-number = Primer número
analyse-second-number = Segundo número
analyse-column-bulls = Fijas: en su lugar
analyse-column-cows = Picas: en otro lugar
analyse-column-right = Todos los aciertos, donde sea
analyse-bulls-first = Se leyó: fijas y luego picas.
analyse-cows-first = Se leyó: picas y luego fijas.
analyse-swap = Invertir
analyse-wait-colours = ¿Cuántos colores tiene el juego?
analyse-colours = Colores del juego
analyse-letters = El color de cada letra
analyse-colours-repeat = Los colores pueden repetirse
analyse-too-many-colours = Estos intentos tienen más de { $limit } colores. Corrige o quita una fila.
analyse-too-few = No alcanzan para llenar { $length } lugares. Elige más o deja que se repitan.
analyse-skipped = { $count ->
    [one] Se omitió una línea sin intento nuevo.
   *[other] Se omitieron { $count } líneas sin intento nuevo.
}
analyse-correct = Corregir
analyse-done = Listo
analyse-row-guess = Intento { $row }
analyse-row-bulls = Fijas de { $guess }
analyse-row-cows = Picas de { $guess }
analyse-no-code = Ningún código encaja. Buscando el motivo…
