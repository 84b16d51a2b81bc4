stats-empty = Aún no hay rondas. Termina una y aparecerá aquí.
stats-unreadable = { $rounds ->
    [one] No se pudo leer { $rounds } ronda guardada: está dañada o es de una versión más nueva.
   *[other] No se pudieron leer { $rounds } rondas guardadas: están dañadas o son de una versión más nueva.
} No se borró nada.
stats-no-storage = El almacenamiento del navegador está desactivado o lleno. No se cambió nada.
stats-played = Jugadas
stats-won = Ganadas
stats-computer-found = Aciertos de la computadora
stats-streak = Racha
stats-best-streak = Mejor racha
stats-average = Promedio
stats-perfect = Juego perfecto
stats-you = Tú
stats-rounds = Rondas
stats-skill = Destreza
stats-from = Desde
stats-date = { $day }
stats-wins = Tus victorias, por número de intentos
stats-computer-finds = Aciertos de la computadora, por número de intentos
stats-skill-over-time = Tu destreza con el tiempo
stats-set-aside = Los promedios y las gráficas no incluyen { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} con ayuda o con secreto dado.
stats-estimated = Aquí, algunos datos del entrenador son estimados.
stats-past-rounds = Rondas anteriores
stats-more = Ver más
back-to-statistics = Volver a Estadísticas
past-won = { $game }: victoria en { $guesses ->
    [one] { $guesses } intento
   *[other] { $guesses } intentos
}
past-skill = destreza { $skill }
past-skill-estimate = destreza cerca de { $skill }
stats-keeping = Tu historial solo está en este navegador, y Safari borra los datos de un sitio tras una semana sin visitarlo. Con Exportar guardas una copia.
stats-working = Un momento…
export = Exportar
import = Importar
erase = Borrar
exported = Se exportó a { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
}.
exported-in-part = Al archivo le faltan tus últimos resultados, que aún no se pudieron guardar.
imported = { $rounds ->
    [one] Se importó { $rounds } ronda
   *[other] Se importaron { $rounds } rondas
}; ya había { $known }.
import-unreadable = No se pudo abrir el archivo. No se importó nada.
import-refused = { $why } No se importó nada.
file-too-large = El archivo pasa del límite de { $megabytes } MB.
file-not-json = El archivo no es JSON: se corta en la línea { $line }, columna { $column }.
file-not-a-history = El archivo no es un historial exportado de Hunch.
file-newer = El archivo es de una versión más nueva de Hunch.
file-bad-round = En la ronda { $number } del archivo, “{ $field }” falta o está mal.
file-bad-item = El elemento { $number } del archivo está dañado.
erase-question = ¿Borrar de este navegador todas las rondas, los retos diarios, los acertijos, las partidas y los resultados de clase? Aprender vuelve al paso 1. No se puede deshacer.
erase-yes = Borrar todo
erase-no = Conservar
erased = Se borró el historial.
stats-class-results = Resultados de clase · entregas: { $replies }
trend-better = Estás mejorando
trend-level = Te mantienes igual
trend-worse = Tus últimas victorias tuvieron menos estrellas
trend-stars = Estrellas por victoria
trend-ruled-out = Intentos que ya estaban descartados
trend-ruled-out-share = Las pistas ya habían descartado el { $percent } % de tus intentos.
trend-percent = { $percent } %
