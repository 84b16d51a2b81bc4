daily-streak = السلسلة: { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
daily-late = فات وقت احتسابه في سلسلتك
daily-countdown = اللغز التالي بعد { $time }
play-todays = العب لغز اليوم
past-dailies = الأيام السابقة
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-month = { $month ->
    [1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
   *[other] ديسمبر
} { $year }
calendar-weekday = { $weekday ->
    [1] ن
    [2] ث
    [3] ر
    [4] خ
    [5] ج
    [6] س
   *[other] ح
}
calendar-day-open = { $day }: لم تلعب
calendar-day-won = { $day }: فوز
calendar-day-won-later = { $day }: فوز في يوم لاحق
calendar-day-lost = { $day }: خسارة
calendar-streak = السلسلة
calendar-best-streak = أطول سلسلة
calendar-won = مرات الفوز
calendar-about = يمكنك لعب لغز أي يوم. لا تزيد السلسلة إلا بالفوز به في يومه.
