left-numbers = { $count ->
    [zero] { $count } عدد
    [one] عدد واحد
    [two] عددين
    [few] { $count } أعداد
    [many] { $count } عددًا
   *[other] { $count } عدد
}
left-codes = { $count ->
    [zero] { $count } شفرة
    [one] شفرة واحدة
    [two] شفرتين
    [few] { $count } شفرات
    [many] { $count } شفرة
   *[other] { $count } شفرة
}
asks-digits = يختبر { $digits }
asks-places = { $count ->
    [zero] يجرّب خانات للأرقام { $placed }
    [one] يجرّب خانة للرقم { $placed }
    [two] يجرّب خانتين للرقمين { $placed }
    [few] يجرّب خانات للأرقام { $placed }
    [many] يجرّب خانات للأرقام { $placed }
   *[other] يجرّب خانات للأرقام { $placed }
}
asks-both = يختبر { $digits }، ويجرّب أين يوضع { $placed }
asks-apart = يميّز بين الشفرات الممكنة
verdict-brilliant = عبقري
verdict-best = الأفضل
verdict-good = جيد
verdict-fair = مقبول
verdict-weak = ضعيف
verdict-wasted = ضائع
flaw-missed-the-only = لم يبقَ ما يناسب الإجابات إلا { $best }.
flaw-number-told-nothing = كان { $guess } مستبعدًا من قبل، فلم يكشف جديدًا.
flaw-told-nothing = كانت الإجابة عن { $guess } معروفة مسبقًا، فلم يكشف جديدًا.
flaw-off-centre = في أسوأ الأحوال يتركك { $guess } أمام { $worst }. أما العدد الأوسط، { $best }، فيُبقي { $fewer } فقط.
flaw-known-out = ضيّع { $guess } خانة على الرقم { $digit }، مع أن الإجابات السابقة معًا تستبعده.
flaw-repeated-digit = في { $guess } رقم مكرر، فما كان ليفوز، واختبر أرقامًا أقل.
flaw-ruled-out = ما كان { $guess } ليفوز، لأنه لا يناسب الإجابة عن { $earlier }. أما { $best } فكان يمكن أن يفوز.
flaw-left-more = في أسوأ الأحوال يتركك { $guess } أمام { $worst }. أما { $best } فيُبقي { $fewer } فقط.
flaw-fewer-answers = عدد الإجابات المختلفة الممكنة عن { $guess } هو { $answers }، وعن { $best } هو { $more }. كلما زادت الإجابات ضاق البحث أسرع.
flaw-could-not-win = ما كان { $guess } ليفوز. أما { $best } فيكشف القدر نفسه، وكان يمكن أن يفوز.
flaw-harder-rest = في المتوسط، تخمين { $best } يوصلك إلى الشفرة أسرع.
flaw-chance = وهذا قلّل فرصة الفوز قبل نفاد التخمينات.
flaw-lucky = لقد فاز، لكن بفضل الحظ.
brilliant-why = تكرار رقم هنا أفضل من كل تخمين أرقامه مختلفة.
opening-flawless = بلا أخطاء: لم يجد المدرب تخمينًا أفضل.
opening-flawless-estimate = بلا أخطاء، بحسب ما يرى المدرب.
opening-sound-so-far = لم يكن هناك تخمين خاطئ، لكن الجولة لم تكتمل.
opening-turning = التخمين { $number } كان الأهم: كان السر ما زال واحدًا من بين { $left }.
opening-turning-known = التخمين { $number } كان الأهم: الإجابات قبله بيّنت أن { $facts }.
opening-turning-only = التخمين { $number } كان الأهم: الإجابات قبله لم تترك إلا { $best }، لكن التخمين كان { $guess }.
opening-better = كان { $best } أفضل من { $guess }: فهو { $asks }، وفي أسوأ الأحوال يتركك أمام { $fewer } بدلًا من { $worst }.
habit-not-halving = التخمين بعيدًا عن وسط الأعداد الباقية
habit-forgetting-the-range = تخمين أعداد مستبعدة من قبل
habit-reusing-out-digits = لعب أرقام مستبعدة بالتأكيد
habit-overlooking-clues = لعب شفرات لا تناسب الإجابات السابقة
habit-asking-too-little = لعب شفرات لا تكشف إلا القليل
flaw-repeat = { $guess } تكرار للتخمين { $number }، فلم يكشف شيئًا جديدًا.
