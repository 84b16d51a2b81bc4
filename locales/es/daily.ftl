daily-streak = Racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
daily-late = Tarde para tu racha
daily-countdown = Próximo reto en { $time }
play-todays = Jugar el reto de hoy
past-dailies = Retos anteriores
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-month = { $month ->
    [1] Enero de { $year }
    [2] Febrero de { $year }
    [3] Marzo de { $year }
    [4] Abril de { $year }
    [5] Mayo de { $year }
    [6] Junio de { $year }
    [7] Julio de { $year }
    [8] Agosto de { $year }
    [9] Septiembre de { $year }
    [10] Octubre de { $year }
    [11] Noviembre de { $year }
   *[other] Diciembre de { $year }
}
calendar-weekday = { $weekday ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[other] Do
}
calendar-day-open = { $day }: sin jugar
calendar-day-won = { $day }: ganado
calendar-day-won-later = { $day }: ganado otro día
calendar-day-lost = { $day }: perdido
calendar-streak = Racha
calendar-best-streak = Mejor racha
calendar-won = Ganados
calendar-about = Puedes jugar el reto de cualquier día. Solo suma a la racha si lo ganas en su día.
