daily-streak = Sequência de { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
daily-late = Tarde para a sua sequência
daily-countdown = Próximo enigma em { $time }
play-todays = Jogar o enigma de hoje
past-dailies = Dias anteriores
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-month = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[other] Dezembro
} de { $year }
calendar-weekday = { $weekday ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[other] Dom
}
calendar-day-open = { $day }: não jogou
calendar-day-won = { $day }: venceu
calendar-day-won-later = { $day }: venceu em outro dia
calendar-day-lost = { $day }: perdeu
calendar-streak = Sequência
calendar-best-streak = Maior sequência
calendar-won = Vitórias
calendar-about = Você pode jogar qualquer dia. Só a vitória no próprio dia aumenta a sequência.
