puzzle-example-title = Nivel { $level }: un ejemplo
puzzle-solved = El código es { $code }.
puzzle-next = Otro acertijo
puzzle-more = Más acertijos
puzzle-progress = Resueltos aquí sin ayuda ni errores: { $clean } de { $needed }.
puzzle-count = Resueltos en este nivel: { $solved }.
puzzle-ready = Ya puedes con el nivel { $level }.
puzzle-go-up = Ir al nivel { $level }
puzzle-unfit = Esto no es un acertijo
puzzle-fits = { $count ->
    [0] Ningún código encaja con estas pistas.
    [one] Con estas pistas encaja { $count } código.
   *[other] Con estas pistas encajan { $count } códigos, y un acertijo tiene solo uno.
}
puzzle-to-analyse = Analizar estas pistas
puzzle-example-1 = 738 no tiene nada correcto, así que 7, 3 y 8 están fuera. 780 tiene una cifra correcta, así que debe ser el 0.
puzzle-example-2 = 682 no tiene picas, así que el 6 solo puede ir en primer lugar. 614 no tiene fijas, así que el 6 no va ahí. No le queda lugar: el 6 está fuera.
puzzle-example-3 = 1234 no tiene nada correcto, así que 1 y 2 están fuera. 1256 tiene dos cifras correctas, así que 5 y 6 están dentro.
puzzle-example-4 = 1234 tiene una cifra correcta y 1235 tiene dos. Solo se cambió 4 por 5, así que 5 está dentro y 4 está fuera.
puzzle-example-5 = Supón que 1 está dentro. Entonces 2 y 4 están fuera, y 246 no puede tener dos cifras correctas. Así que 1 está fuera.
puzzle-example-6 = Supón que 1 está dentro. Entonces 2, 3 y 5 están fuera, y 2358 no puede tener tres cifras correctas. Así que 1 está fuera. Necesitarás varias pruebas así.
puzzle-example-7 = Supón que 1 está dentro. Las dos pistas lo cuentan, así que aportan solo tres cifras. Incluso con el 0, son pocas para cinco lugares. Así que 1 está fuera.
