entry-empty = لا يوجد عدد هنا: اكتب أرقامه.
entry-too-long = هذا أطول من الحد، وهو { $limit ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
entry-not-a-digit = «{ $character }» ليس رقمًا.
entry-misplaced = «{ $character }» في غير مكانه.
entry-fraction = هذا يبدو كسرًا: اكتب عددًا صحيحًا.
entry-split = هذه الأرقام متفرقة: اكتب عددًا واحدًا.
entry-too-large = هذا العدد كبير جدًا. الحد هو { $limit }، فوق الصفر أو تحته.
entry-length = كتبت { $typed ->
    [zero] { $typed } رقم
    [one] رقمًا واحدًا
    [two] رقمين
    [few] { $typed } أرقام
    [many] { $typed } رقمًا
   *[other] { $typed } رقم
}، والمطلوب { $needed }.
secret-below = لا يمكن أن يكون العدد السري أصغر من { $min }.
secret-above = لا يمكن أن يكون العدد السري أكبر من { $max }.
secret-digit-above = لا يمكن أن يكون في السر رقم أكبر من { $max }.
secret-repeats = لا يمكن تكرار رقم في السر.
budget-range = يجب أن يكون عدد التخمينات من 1 إلى { $max }.
impossible-answer = لا يوجد سر يعطي هذه الإجابة.
out-of-turn = لا يمكن فعل ذلك الآن.
earlier-turn = التخمين { $number } ({ $guess }: { $answer })
doubt-tried = جرّبت هذا في { $turn }.
already-tried = جرّبت { $guess } من قبل.
doubt-ruled-out = { $guess } مستبعد بسبب { $turn }.
doubt-below = { $guess } خارج المدى الذي يبدأ من { $min }.
doubt-above = { $guess } خارج المدى الذي ينتهي عند { $max }.
doubt-digit-above = في { $guess } رقم أكبر من { $max }، وليس في السر رقم كهذا.
doubt-repeats = في { $guess } رقم مكرر، ولا تكرار في السر.
strict-refusal = لعب صارم: { $why }
