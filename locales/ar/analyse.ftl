analyse-title = تحليل
analyse = حلّل
analyse-clues = الصق التخمينات وإجاباتها
analyse-notations = مثل ‎1234 1A2B أو ‎1234=1,2 (من اليسار: التخمين، ثم الثيران، ثم الأبقار).
analyse-digits = الأرقام
analyse-digits-span = من { $min } إلى { $max }
analyse-repeats = يمكن أن تتكرر الأرقام
analyse-add-title = أو أضف صفًا
analyse-add = أضف
analyse-remove = احذف { $guess }
analyse-read-as = كيف قُرئت الأدلة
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
analyse-guess = التخمين

analyse-no-guess = اكتب تخمينًا أولًا.
analyse-not-digits = التخمين هنا أرقام فقط.
analyse-not-letters = اكتب من ثلاثة إلى ستة أحرف، بعدد أحرف التخمينات الأخرى.
analyse-wait-rows = صفوف تحتاج إلى مساعدتك: { $count }.
analyse-wait-columns = ماذا يعني العددان؟
analyse-first-number = العدد الأول
analyse-second-number = العدد الثاني
analyse-column-bulls = ثيران: في خانته
analyse-column-cows = أبقار: في غير خانته
analyse-column-right = كل الصحيح، في أي خانة
analyse-bulls-first = قُرئت الثيران أولًا، ثم الأبقار.
analyse-cows-first = قُرئت الأبقار أولًا، ثم الثيران.
analyse-swap = بدّل
analyse-wait-colours = كم لونًا في اللعبة؟
analyse-colours = عدد ألوان اللعبة
analyse-letters = لون كل حرف
analyse-colours-repeat = يمكن أن تتكرر الألوان
analyse-too-many-colours = في هذه التخمينات أكثر من { $limit } ألوان. صحّح صفًا أو احذفه.
analyse-too-few = العدد لا يكفي لملء { $length } خانات. اختر أكثر، أو اسمح بالتكرار.
analyse-skipped = أسطر تُركت لأنها بلا تخمين جديد: { $count }.
analyse-correct = صحّح
analyse-done = تم
analyse-row-guess = التخمين { $row }
analyse-row-bulls = ثيران { $guess }
analyse-row-cows = أبقار { $guess }
analyse-no-code = لا توجد شفرة مناسبة. جارٍ البحث عن السبب…
