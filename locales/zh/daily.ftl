daily-streak = 连胜{ $days }天
daily-late = 补玩不计入连胜
daily-countdown = 距下一题还有 { $time }
play-todays = 玩今天的题
past-dailies = 往期每日题
calendar-earlier = 上个月
calendar-later = 下个月
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[other] 日
}
calendar-day-open = { $day }：没玩过
calendar-day-won = { $day }：赢了
calendar-day-won-later = { $day }：后来补玩赢了
calendar-day-lost = { $day }：输了
calendar-streak = 连胜
calendar-best-streak = 最长连胜
calendar-won = 获胜
calendar-about = 哪天的题都能玩，但只有当天赢了才算连胜。
