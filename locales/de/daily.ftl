daily-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
daily-late = Zu spät für deine Serie
daily-countdown = Nächstes Rätsel in { $time }
play-todays = Heutiges Rätsel spielen
past-dailies = Frühere Tage
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-month = { $month ->
    [1] Januar { $year }
    [2] Februar { $year }
    [3] März { $year }
    [4] April { $year }
    [5] Mai { $year }
    [6] Juni { $year }
    [7] Juli { $year }
    [8] August { $year }
    [9] September { $year }
    [10] Oktober { $year }
    [11] November { $year }
   *[other] Dezember { $year }
}
calendar-weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[other] So
}
calendar-day-open = { $day }: nicht gespielt
calendar-day-won = { $day }: gewonnen
calendar-day-won-later = { $day }: an einem späteren Tag gewonnen
calendar-day-lost = { $day }: verloren
calendar-streak = Serie
calendar-best-streak = Beste Serie
calendar-won = Gewonnen
calendar-about = Du kannst jeden Tag nachspielen. Für die Serie zählt nur ein Sieg am selben Tag.
