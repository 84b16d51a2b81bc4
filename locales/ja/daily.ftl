daily-streak = { $days }日連勝
daily-late = 連勝には入らないよ
daily-countdown = 次の問題まで { $time }
play-todays = 今日の問題で遊ぶ
past-dailies = 過去のデイリー
calendar-earlier = 前の月
calendar-later = 次の月
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[other] 日
}
calendar-day-open = { $day }：未プレイ
calendar-day-won = { $day }：勝ち
calendar-day-won-later = { $day }：後日に勝ち
calendar-day-lost = { $day }：負け
calendar-streak = 連勝
calendar-best-streak = 最多連勝
calendar-won = 勝ち
calendar-about = どの日の問題でも遊べるよ。連勝に数えるのは、その日のうちに勝ったときだけ。
