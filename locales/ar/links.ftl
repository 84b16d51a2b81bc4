link-refused = لا يمكن اللعب بهذا الرابط
play-random-round = العب جولة عشوائية
link-too-long = الرابط أطول من الحد، وهو { $limit ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
link-parameter = لا يمكن أن تكون قيمة { $name } هي «{ $value }». { $why }
link-too-many-secrets = أقصى عدد للأسرار في الرابط { $limit }.
link-blank = يجب كتابة قيمة.
link-twice = ورد مرتين بقيمتين مختلفتين. أبقِ واحدة.
link-one-of = يجب أن تكون القيمة { $words }.
link-between = يجب أن تكون القيمة عددًا صحيحًا من { $min } إلى { $max }.
link-between-because = يجب أن تكون القيمة عددًا صحيحًا من { $min } إلى { $max }. { $why }
link-no-secret = اكتب { $secrets }. { $why }
link-empty-range = لا يمكن أن تكون قيمة min، وهي { $min }، أكبر من قيمة max، وهي { $max }.
link-too-few-digits = من دون تكرار، إذا كان عدد الخانات { $length } فيجب ألا يقل عدد الأرقام عن { $length }.
link-second-source = للجولة مصدر واحد للأسرار، وفي الرابط { $other } أيضًا. أبقِ واحدًا.
link-not-in-game = لا يوجد هذا الإعداد في «{ $game }».
link-fixed-by = هذا الإعداد يحدده { $other } من قبل. احذفه.
link-damaged = هذا الرابط تالف: قُطع أو عُدّل. اطلب الرابط كاملًا.
link-newer = يحتاج هذا الرابط إلى إصدار أحدث من Hunch. اتصل بالإنترنت وأعد التحميل.
link-no-such-daily = يجب أن تكون القيمة تاريخًا من { $first } إلى { $today }.
link-before-dailies = تاريخ هذا الجهاز { $today }، لكن «شفرة اليوم» تبدأ في { $first }. تحقق من ساعته.
link-not-yet = لم تُفتح بعد
link-coming-daily = تُفتح هذه الشفرة في { $day }. والتاريخ هنا ما زال { $today }.
secrets-numbers = عددًا صحيحًا من { $min } إلى { $max }
secrets-codes = { $length } أرقام مختلفة من 0 إلى { $max }
secrets-codes-with-repeats = { $length } أرقام من 0 إلى { $max }، والتكرار مسموح
link-needs-one-each = كل قيمة له تحتاج إلى قيمة مقابلة في { $other }.
link-foreign = لا يمكن استعمال { $name } هنا: ليس في هذه اللعبة هذا الإعداد. احذفه.
