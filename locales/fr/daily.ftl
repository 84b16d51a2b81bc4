daily-streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
daily-late = Trop tard pour ta série
daily-countdown = Prochaine énigme dans { $time }
play-todays = Jouer l’énigme du jour
past-dailies = Jours passés
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-month = { $month ->
    [1] Janvier { $year }
    [2] Février { $year }
    [3] Mars { $year }
    [4] Avril { $year }
    [5] Mai { $year }
    [6] Juin { $year }
    [7] Juillet { $year }
    [8] Août { $year }
    [9] Septembre { $year }
    [10] Octobre { $year }
    [11] Novembre { $year }
   *[other] Décembre { $year }
}
calendar-weekday = { $weekday ->
    [1] lun
    [2] mar
    [3] mer
    [4] jeu
    [5] ven
    [6] sam
   *[other] dim
}
calendar-day-open = { $day } : pas joué
calendar-day-won = { $day } : gagné
calendar-day-won-later = { $day } : gagné un autre jour
calendar-day-lost = { $day } : perdu
calendar-streak = Série
calendar-best-streak = Série record
calendar-won = Gagnés
calendar-about = Tu peux jouer n’importe quel jour. Seule une victoire le jour même compte pour la série.
