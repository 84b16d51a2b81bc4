hint-thinking = Pensando…
hint-failed = No se pudo cargar el entrenador. Revisa tu conexión y toca Ayuda otra vez.
card-close = Ocultar esta tarjeta
hint-mark = Anotar
hint-next-step = Otro paso
hint-why = ¿Por qué?
hint-go-on = Seguir
hint-sum-up = Resumir
hint-inner-title = Si { $assumed } ({ $number } de { $count })
hint-what-if = ¿Y si { $assumed }?
hint-copies-title = ¿Cuántas hay?
hint-halve-title = Pártelo por la mitad
hint-halve = Quedan { $count } números, de { $min } a { $max }. El del medio es { $middle }. ¡Pruébalo! Aunque falles, podrás tachar la mitad de los números.
hint-two-numbers = Solo quedan { $min } y { $max }. Prueba cualquiera: si no es uno, es el otro.
hint-one-number = Las respuestas dejan un solo número: { $number }.
hint-wrong-title = Revisa tus notas
hint-wrong = Tu nota “{ $note }” está mal.
hint-wrong-unexplained = Tu nota “{ $note }” está mal: con ella, ningún código encaja con todas las respuestas.
hint-few-title = Encajan pocos códigos
hint-few = Solo { $codes } encajan con todas las respuestas. En todos ellos, { $facts }.
hint-spelled-title = Todos los lugares están llenos
hint-spelled = Lee los lugares desde la izquierda: el código es { $code }.
hint-ask-title = Hora de probar
hint-nothing-yet = Aún no se sabe nada.
hint-nothing-more = Aún no se puede asegurar nada más.
hint-nothing-easy = No queda nada fácil de deducir.
hint-ask-first = Un buen primer intento { $asks }.
hint-ask = Un buen intento ahora { $asks }.
hint-ask-any = Haz un intento que pruebe lo que menos conoces.
hint-ask-only = Solo un código encaja con todas las respuestas. ¿Lo encuentras?
best-guess = Mejor intento
strong-guess = Un buen intento
estimate = Estimado
searching = Buscando
details = Detalles
best-only = Es el único que encaja con todas las respuestas.
best-last = Es el último intento, así que debe ser uno de los { $all } que aún pueden ganar.
best-halves = Parte los { $all } por la mitad: en el peor caso deja { $worst }.
best-can-win = Podría ganar. Además, { $asks }. En el peor caso deja { $worst } de los { $all }.
best-cannot-win = No puede ganar, pero { $asks }. En el peor caso deja { $worst } de los { $all }.
best-chance = Tienes un { $percent } % de probabilidad de ganar antes de quedarte sin intentos.
best-chance-estimate = Tienes cerca de un { $percent } % de probabilidad de ganar antes de quedarte sin intentos.
best-slim-chance = Quedan tan pocos intentos que tienes menos de un 1 % de probabilidad de ganar.
best-no-chance = Quedan muy pocos intentos para vencer al adversario.
best-no-chance-estimate = El entrenador no ve cómo ganarle a tiempo al adversario.
best-takes = { $guesses ->
    [one] Desde aquí hace falta { $guesses } intento.
   *[other] Desde aquí hacen falta { $guesses } intentos.
}
best-takes-on-average = { $guesses ->
    [one] Desde aquí hace falta { $guesses } intento.
   *[other] Desde aquí hacen falta { $guesses } intentos en promedio.
}
best-equals = Cualquier número de { $min } a { $max } es igual de bueno.
best-means-strict = Es el mejor entre los intentos que permite el modo estricto.
best-means-different = Es el mejor entre los intentos que no repiten cifras.
split-title = Lo que dejaría cada respuesta
split-answer = Respuesta
split-left = Secretos restantes
