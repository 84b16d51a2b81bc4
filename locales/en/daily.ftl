# The daily's result, and the calendar of past dailies.

daily-streak = { $days }-day streak
daily-late = Too late for your streak
# $time is hours, minutes and seconds: 9:12:40.
daily-countdown = Next puzzle in { $time }
play-todays = Play today’s puzzle
past-dailies = Past dailies

calendar-earlier = Earlier month
calendar-later = Later month
calendar-month = { $month ->
    [1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
   *[other] December { $year }
}
# A column's heading, from Monday: three letters at most.
calendar-weekday = { $weekday ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[other] Su
}
calendar-day-open = { $day }: not played
calendar-day-won = { $day }: won
calendar-day-won-later = { $day }: won on a later day
calendar-day-lost = { $day }: lost
calendar-streak = Streak
calendar-best-streak = Best streak
# Under a number of dailies.
calendar-won = Won
calendar-about = Any day can be played. Only a win on its own day adds to the streak.
