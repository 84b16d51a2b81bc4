new-number = اختير عدد جديد.
guess-between = خمّن العدد السري من { $min } إلى { $max }.
new-code = اختيرت شفرة جديدة.
find-code = اكتشف { $length ->
    [3] ثلاثة
    [4] أربعة
    [5] خمسة
   *[other] ستة
} أرقام مختلفة، من 0 إلى { $max }.
find-code-with-repeats = اكتشف { $length ->
    [3] ثلاثة
    [4] أربعة
    [5] خمسة
   *[other] ستة
} أرقام، من 0 إلى { $max }. قد تتكرر.
no-secret-picked = هذه المرة قد يغيّر الحاسوب سرّه أثناء اللعب.
about-adversary = إنه لا يكذب أبدًا، لكنه يعطيك دائمًا الإجابة الأقل فائدة لك.
about-daily = شفرة اليوم واحدة للجميع. تُحسب جولتك الأولى فقط.
about-practice = انتهت شفرة اليوم. هذا تدريب بشفرة عشوائية.
about-run-out = انتهت أسرار الرابط، فهذا السر عشوائي.
about-strict = لعب صارم: لا يُقبل إلا تخمين ما زال يمكن أن يفوز.
about-challenge = وجد صديقك هذا السر في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}. { $guesses ->
    [1] هل تفعل مثله؟
   *[other] هل تتفوق عليه؟
}
enter-guess = اكتب تخمينك
enter-digits = اكتب { $length ->
    [3] ثلاثة
    [4] أربعة
    [5] خمسة
   *[other] ستة
} أرقام
guess = خمّن
delete = احذف
minus = سالب
hint = تلميح
hint-next = أفضل تخمين
give-up = استسلم
give-up-question = هل تستسلم وترى السر؟ ستُحسب خسارة.
give-up-no = واصل اللعب
too-low = منخفض
too-high = مرتفع
correct = صحيح
score = { $bulls ->
    [zero] لا ثيران
    [one] ثور واحد
    [two] ثوران
    [few] { $bulls } ثيران
    [many] { $bulls } ثورًا
   *[other] { $bulls } ثور
}، { $cows ->
    [zero] لا أبقار
    [one] بقرة واحدة
    [two] بقرتان
    [few] { $cows } أبقار
    [many] { $cows } بقرة
   *[other] { $cows } بقرة
}
too-low-try-again = تخمينك منخفض. حاول مجددًا.
too-high-try-again = تخمينك مرتفع. حاول مجددًا.
won-in = فزت في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}!
you-win = لقد فزت!
lost-in = { $answer }. خسرت بعد { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}!
gave-up = لقد استسلمت.
guesses-left = { $guesses ->
    [zero] لم يبقَ أي تخمين
    [one] بقي تخمين واحد
    [two] بقي تخمينان
    [few] بقيت { $guesses } تخمينات
    [many] بقي { $guesses } تخمينًا
   *[other] بقي { $guesses } تخمين
}
guesses-used = { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينان
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
secrets-possible = { $count ->
    [zero] لا سر ممكن
    [one] سر واحد ممكن
    [two] سرّان ممكنان
    [few] { $count } أسرار ممكنة
    [many] { $count } سرًا ممكنًا
   *[other] { $count } سر ممكن
}
bulls = ثيران
bulls-mean = في خانته
cows = أبقار
cows-mean = في غير خانته
history = السجل
board = اللوحة
guesses = التخمينات
show-first-guesses = اعرض أول { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
hide-first-guesses = أخفِ أول { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
still-possible = ما زال ممكنًا: من { $min } إلى { $max }
only-possible = ما زال ممكنًا: { $number }
none-possible = لا يوجد عدد ممكن
number-span = من { $min } إلى { $max }
mark-adversary = المراوغ
mark-you-hide = أنت تخفي
mark-strict = صارم
mark-set-secret = سر محدد
mark-challenge = تحدٍّ
mark-second-try = محاولة ثانية
mark-hinted = بتلميح
mark-practice = تدريب
round-number = الجولة { $number }
round-number-of = الجولة { $number } من { $rounds }
result = النتيجة
secret-was = كان السر { $secret }
your-secret-was = كان سرّك { $secret }
secret-that-fits = سر يناسب كل الإجابات: { $secret }
play-again-question = جولة أخرى؟ (Y نعم، N لا)
play-again = جولة أخرى
stop = توقف
review = مراجعة
share = شارك
reply = رُدّ
hand-in = سلّم
play-ended = انتهى اللعب
thanks = شكرًا على اللعب.
rounds-summary = الجولات: { $played }، مرات الفوز: { $won }.
best-round = أفضل جولة: { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينان
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
start-again = ابدأ من جديد
replay-link = أعد اللعب من الجولة 1
figure = { $number }
