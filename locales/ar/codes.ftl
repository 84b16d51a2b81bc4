repeat-scoring = كل تكرار للرقم يُحسب وحده.
tap-to-note = الاحتمالات: { $count }. لتضع ملاحظة، اضغط على رقم في تخمينك.
own-note = وضعت على { $digit } علامة «{ $mark }». العلامات أفكارك أنت، فقد تكون خاطئة.
example-title = مثال: لو كان السر { $secret }
example-bull = الرقم { $digit } في خانته الصحيحة: ثور.
example-cow = الرقم { $digit } موجود في السر، لكن في خانة أخرى: بقرة.
example-caveat = تعرف عددها فقط، ولا تعرف أي الأرقام هي.
notes = ملاحظاتك
notes-keys = الأسهم للتنقل، والمسافة لوضع ملاحظة.
notes-anywhere = موجود؟
notes-place = { $place ->
    [1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
   *[other] 6
}
note-on-digit = ملاحظة على { $digit }: { $mark }
note-on-place = الرقم { $digit } في الخانة { $place } من اليسار: { $mark }
note-open = بلا ملاحظة
note-out = مستبعد
note-not-here = ليس هنا
note-in = موجود
note-elsewhere = موجود، لكن ليس هنا
note-here = هنا
