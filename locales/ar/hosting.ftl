hide-think-of-number = فكّر في عدد من { $min } إلى { $max }.
hide-think-of-code = فكّر في { $length } أرقام مختلفة، من 0 إلى { $max }.
hide-think-of-code-with-repeats = فكّر في { $length } أرقام، من 0 إلى { $max }. التكرار مسموح.
hide-thinking = يفكّر…
hide-is-it = هل هو { $guess }؟
hide-contradiction = لا يوجد سر يناسب كل إجاباتك.
hide-found = وجده في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}!
hide-not-found = لم يجده في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}.
hide-your-answer = إجابتك
hide-bulls-button = { $bulls ->
    [zero] لا ثيران
    [one] ثور واحد
    [two] ثوران
    [few] { $bulls } ثيران
    [many] { $bulls } ثورًا
   *[other] { $bulls } ثور
}
hide-cows-button = { $cows ->
    [zero] لا أبقار
    [one] بقرة واحدة
    [two] بقرتان
    [few] { $cows } أبقار
    [many] { $cows } بقرة
   *[other] { $cows } بقرة
}
hide-own-guess = أو تخمين من عندك
hide-ask = اسأل
hide-without-coach = تعذر تحميل المدرب، لذلك يخمّن الحاسوب أي سر مناسب.
hide-estimate = الأسرار أكثر من أن تُجرَّب كلها، فقد لا يكون هذا أفضل تخمين.
hide-halving = البحث الثنائي: { $guess } هو أوسط الأعداد من { $min } إلى { $max }، فأي إجابة تستبعد النصف.
hide-end = أنهِ هذه الجولة
hide-end-question = هل تنهي هذه الجولة قبل أن يجد الحاسوب سرّك؟
hide-take-back = تراجع عن آخر إجابة
hide-change-answer-to = غيّر الإجابة عن { $guess }
hide-change-answer = غيّر الإجابة { $number }
hide-right-answer = ما الإجابة الصحيحة عن { $guess }؟
hide-keep-answer = أبقِ الإجابة
hide-later-guesses-go = ستُعاد التخمينات التي بعدها.
hide-conflict = لا يمكن أن تصح هذه الإجابات معًا: { $turns }.
hide-slip-label = أو اكتب سرّك
hide-check = تحقّق
hide-slip = الإجابة عن { $turn } يجب أن تكون: { $answer }.
hide-correct-it = صحّحها
hide-check-answers = اكتب سرّك للتحقق من إجاباتك.
hide-no-slip = كل إجاباتك تناسب هذا السر. نفدت محاولات الحاسوب فقط.
hide-summary = وجد الحاسوب { $found } من { $played }.
hide-meter = { $guesses } · { $left }
