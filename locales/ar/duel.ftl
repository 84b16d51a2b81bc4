duel-player = اللاعب { $seat }
duel-named-player = اللاعب { $seat } ({ $name })
duel-name-label = اسم اللاعب { $seat } (اختياري)
duel-name-placeholder = الاسم (اختياري)
duel-turn-to-hide = { $hider }، دورك في الإخفاء.
duel-choose-secret = اختر عددًا سريًا من { $min } إلى { $max }.
duel-look-away = على { $guesser } ألا ينظر
duel-secret-hidden = { $hider }، صار السر مخفيًا.
duel-ask-budget = بكم تخمينًا ستسمح؟
duel-budget-range = تخمينات { $guesser }: من 1 إلى { $max }
duel-budget-label = عدد التخمينات
duel-start = ابدأ
duel-chance = في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}، يفوز اللعب المثالي بنسبة { $percent }%.
duel-slim-chance = في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}، يفوز اللعب المثالي بنسبة أقل من 1%.
duel-about = يخفي أحدكما عددًا ويحاول الآخر إيجاده. ثم تتبادلان الأدوار.
duel-hand-over = سلّم الجهاز إلى { $guesser }
duel-remaining = { $guesser }، التخمينات الباقية: { $guesses }
duel-less = تخمينك أصغر من العدد السري.
duel-greater = تخمينك أكبر من العدد السري.
duel-found = وجدت العدد السري :-)
duel-out-of-guesses = للأسف، نفدت تخميناتك :-(
duel-role-hides = يخفي
duel-role-guesses = يخمّن
duel-points = { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
duel-round-winner = فاز { $player } بهذه الجولة.
duel-score = النتيجة: رصيد { $first } هو { $first_points }، ورصيد { $second } هو { $second_points }.
duel-winner = فاز { $player } بنتيجة { $most } مقابل { $least }.
duel-draw = تعادل، ورصيد كل منكما { $points }.
duel-new-pair = لاعبان جديدان
duel-new-pair-question = هل تريد مسح الاسمين والنتيجة؟
duel-keep-pair = أبقِها
duel-replace-question = هناك مبارزة جارية. السر الجديد ينهيها.
duel-replace = ابدأ مبارزة جديدة
stats-duel-finds = ما وجده اللاعبان حسب عدد التخمينات
