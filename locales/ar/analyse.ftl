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
