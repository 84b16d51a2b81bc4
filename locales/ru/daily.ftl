daily-streak = Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
}
daily-late = В серию уже не идёт
daily-countdown = Новая задача через { $time }
play-todays = К задаче дня
past-dailies = Прошлые дни
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-month = { $month ->
    [1] Январь { $year }
    [2] Февраль { $year }
    [3] Март { $year }
    [4] Апрель { $year }
    [5] Май { $year }
    [6] Июнь { $year }
    [7] Июль { $year }
    [8] Август { $year }
    [9] Сентябрь { $year }
    [10] Октябрь { $year }
    [11] Ноябрь { $year }
   *[other] Декабрь { $year }
}
calendar-weekday = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[other] Вс
}
calendar-day-open = { $day }: не сыграно
calendar-day-won = { $day }: победа
calendar-day-won-later = { $day }: победа в другой день
calendar-day-lost = { $day }: поражение
calendar-streak = Серия
calendar-best-streak = Лучшая серия
calendar-won = Побед
calendar-about = Можно сыграть за любой день. В серию идёт только победа день в день.
