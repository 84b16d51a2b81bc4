reply-friend = صديقك
reply-you = أنت
reply-found = كُشف السر في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
reply-not-found = لم يُكشف السر
reply-secret = السر: { $secret }
reply-left-out = تخمينات غير معروضة قبل الأخير: { $guesses }.
reply-played = هذه محاولة { $name } لكشف سرّك.
reply-you-did-better = نتيجتك أفضل.
reply-they-did-better = نتيجة { $name } أفضل.
reply-level = تعادلتما.
reply-score = النتيجة: أنت { $won }، صديقك { $lost }، تعادل { $drawn }
reply-hidden-back = ينتظرك سر من { $name }.
reply-play = اكتشفه
reply-resume = عُد إلى جولتك
reply-is-own = هذا ردّك أنت. أرسل رابطه إلى صديقك.
reply-name = اسمك
reply-name-too-long = أقصى طول للاسم { $limit ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
reply-hide-back = أخفِ سرًا بدورك
reply-hide-back-about = أضف { $secrets }، ثم يأتي دور صديقك.
reply-text = ‏Hunch · ردّي: { $result }
reply-text-hidden = ‏Hunch · ردّي: { $result }. والآن اكتشف سرّي!
beat-friend = تفوقت على صديقك الذي احتاج إلى { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}.
matched-friend = تعادلت مع صديقك الذي احتاج إلى { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}.
behind-friend = لم تتفوق على صديقك الذي احتاج إلى { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}.
friend-round = الجولة { $number }: السر من { $name }.
friend-score = أنت { $won } · { $name } { $lost }
friend-challenges = تحدٍّ من { $name }.
friend-to-beat = تخمينات المنافس: { $guesses }
friend-to-play = بقي دور { $name }. رُدّ وأخفِ سرًا.
friend-round-won = الجولة { $number } لك.
friend-round-lost = الجولة { $number } من نصيب { $name }.
friend-round-drawn = الجولة { $number } تعادل.
friend-hint-loses = الكشف بلا تلميح يتفوق على الكشف بتلميح.
race-at-yours = على سرّك
race-board = محاولة { $name } على سرّك
race-about = إنه سباق: كل تخمين منك يكشف تخمينًا من منافسك.
race-peek = اعرض التخمينات الآن
reply-text-race = ‏Hunch · لعبت سرّك. هل تكشف سرّي أسرع؟
friend-waits = دورك مع { $name }
friend-send = أرسل ردّك
