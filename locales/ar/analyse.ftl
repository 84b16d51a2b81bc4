analyse-title = تحليل
analyse = حلّل
analyse-clues = أو الصق لعبة أو لغز قفل
analyse-digits = الأرقام
analyse-digits-span = من { $min } إلى { $max }
analyse-repeats = يمكن أن تتكرر الأرقام
analyse-remove = احذف
analyse-stray = في الأدلة الرقم { $digit }، لكن الأرقام المختارة من { $min } إلى { $max }. لذلك يُحسب خاطئًا.
analyse-fitting = { $count ->
    [zero] لا توجد شفرة مناسبة
    [one] توجد شفرة مناسبة واحدة
    [two] توجد شفرتان مناسبتان
    [few] توجد { $count } شفرات مناسبة
    [many] توجد { $count } شفرة مناسبة
   *[other] توجد { $count } شفرة مناسبة
}.
analyse-codes = الشفرات المناسبة
analyse-more-codes = و{ $count } غيرها
analyse-conflict = لا توجد شفرة مناسبة. لا يمكن أن تصح هذه الإجابات معًا: { $turns }.
analyse-impossible = لا توجد شفرة مناسبة. لا يمكن أن يصح هذا: { $turn }.
analyse-conflict-help = قارن الأدلة بلعبتك، وتحقق: هل تسمح بتكرار الأرقام؟
analyse-reasoning = خطوات التفكير
analyse-nothing-certain = لا يوجد رقم مؤكد بعد.

analyse-wait-rows = صفوف تحتاج إلى مساعدتك: { $count }.
analyse-first-number = العدد الأول
analyse-second-number = العدد الثاني
analyse-column-bulls = ثيران: في خانته
analyse-column-cows = أبقار: في غير خانته
analyse-column-right = كل الصحيح، في أي خانة
analyse-bulls-first = قُرئت الثيران أولًا، ثم الأبقار.
analyse-cows-first = قُرئت الأبقار أولًا، ثم الثيران.
analyse-swap = بدّل
analyse-wait-colours = هل هذه ألوان لعبتك؟
analyse-colours = ألوان اللعبة، حتى { $limit }
analyse-colours-repeat = يمكن أن تتكرر الألوان
analyse-too-few = العدد لا يكفي لملء { $length } خانات. اختر أكثر، أو اسمح بالتكرار.
analyse-skipped = أسطر تُركت لأنها بلا تخمين جديد: { $count }.
analyse-done = تم
analyse-no-code = لا توجد شفرة مناسبة. جارٍ البحث عن السبب…
analyse-start = أدخل تخمينًا من لعبتك.
analyse-then-answer = ثم المس الإجابة التي نالها.
analyse-enter = أضف
analyse-what-answer = ما كانت الإجابة عن { $guess }؟
analyse-what-guess = ما كان التخمين في الصف { $row }؟
analyse-next = جرّب الآن { $guess }.
analyse-tap-row = المس صفًا لتغييره أو حذفه.
analyse-change-row = غيّر الصف { $row }
analyse-row-waits = يحتاج إلى مساعدتك
analyse-change-guess = غيّر التخمين
analyse-keep = أبقِه
analyse-clear = لعبة جديدة
analyse-pasted = النص الذي لصقته
analyse-undo = تراجع
analyse-question = ماذا يعني كل جزء؟
analyse-once = أخبرني مرة واحدة، وسأقرأ كل الصفوف.
analyse-label = «{ $label }» يعني
analyse-third-number = العدد الثالث
analyse-column-nothing = لا شيء من هذا: أهمله
analyse-row-by-row = أجب صفًا صفًا
analyse-add-colour = أضف اللون { $colour }
analyse-stranger = «{ $name }» ليس رقمًا.
analyse-stranger-in-pegs = «{ $name }» ليس من ألوان اللعبة.
analyse-other-pieces = لا تجتمع الأرقام والألوان على لوح واحد. اضغط «لعبة جديدة» أولًا.
analyse-it-is = إنه { $guess }.
analyse-another-colour = لون آخر: { $letter }
analyse-in-colours = الألوان
