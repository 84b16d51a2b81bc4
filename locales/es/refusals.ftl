entry-empty = Aquí no hay un número: escribe sus cifras.
entry-too-long = Eso pasa del límite de { $limit } caracteres.
entry-not-a-digit = “{ $character }” no es una cifra.
entry-misplaced = «{ $character }» está en un lugar equivocado.
entry-fraction = Eso parece una fracción: usa un número entero.
entry-split = Esas cifras están separadas: escribe un solo número.
entry-too-large = Ese número es demasiado grande. El límite es { $limit }, por encima o por debajo de cero.
entry-length = Escribiste { $typed ->
    [one] { $typed } cifra
   *[other] { $typed } cifras
}; deben ser { $needed }.
secret-below = El número secreto no puede ser menor que { $min }.
secret-above = El número secreto no puede ser mayor que { $max }.
secret-digit-above = El secreto no puede tener una cifra mayor que { $max }.
secret-repeats = El secreto no puede repetir cifras.
budget-range = El número de intentos debe ser de 1 a { $max }.
impossible-answer = Ningún secreto podría dar esa respuesta.
out-of-turn = Eso no se puede hacer ahora.
earlier-turn = el intento { $number } ({ $guess }: { $answer })
doubt-tried = Ya lo probaste en { $turn }.
already-tried = Ya probaste { $guess }.
doubt-ruled-out = { $guess } quedó descartado por { $turn }.
doubt-below = { $guess } está fuera del rango, que empieza en { $min }.
doubt-above = { $guess } está fuera del rango, que termina en { $max }.
doubt-digit-above = { $guess } tiene una cifra mayor que { $max }; el secreto no.
doubt-repeats = { $guess } repite una cifra; el secreto no.
strict-refusal = Modo estricto: { $why }
