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
verdict-long-shot = مجازفة
verdict-fair = مقبول
verdict-weak = ضعيف
verdict-wasted = ضائع
flaw-missed-the-only = لم يبقَ ما يناسب الإجابات إلا { $best }.
flaw-number-told-nothing = كان { $guess } مستبعدًا من قبل، فلم يكشف جديدًا.
flaw-told-nothing = كان يمكنك استنتاج الإجابة عن { $guess }، فلم يكشف لك جديدًا.
flaw-known-out = الإجابات السابقة بيّنت أن { $digit } مستبعد، لكن { $guess } استعمله.
flaw-repeated-digit = في { $guess } رقم مكرر، فما كان ليفوز، واختبر أرقامًا أقل.
flaw-ruled-out = ما كان { $guess } ليفوز، لأنه لا يناسب الإجابة عن { $earlier }. أما { $best } فكان يمكن أن يفوز.
flaw-chance = كانت التخمينات الباقية قليلة، فكان { $guess } مخاطرة.
flaw-lucky = لقد فاز، لكن بفضل الحظ.
brilliant-why = تكرار رقم هنا أفضل من كل تخمين أرقامه مختلفة.
tip = نصيحة: { $tip }
taught-opening = في { $guess } كل شيء جديد، وهذه بداية سليمة.
taught-fitting = كان { $guess } يناسب كل الإجابات، فاستحق التجربة.
better-middle = قد يتركك { $guess } أمام { $worst }. أما العدد الأوسط، { $best }، فيُبقي { $fewer } على الأكثر.
better-fewer = قد يتركك { $guess } أمام { $worst }. أما { $best } فيُبقي { $fewer } على الأكثر.
better-can-win = كانت لدى { $best } فرصة للفوز فورًا.
better-sooner = مع { $best } يُتوقع أن تجد الشفرة أسرع.
opening-flawless = بلا أخطاء: لم يجد المدرب تخمينًا أفضل.
opening-flawless-estimate = بلا أخطاء، بحسب ما يرى المدرب.
opening-sound-so-far = لم يكن هناك تخمين خاطئ، لكن الجولة لم تكتمل.
opening-turning = التخمين { $number } كان الأهم.
opening-tip = لدى المدرب نصيحة للتخمين { $number }.
opening-luck = مع هذا العدد القليل من التخمينات، كانت الجولة مسألة حظ.
habit-not-halving = التخمين بعيدًا عن وسط الأعداد الباقية
habit-forgetting-the-range = تخمين أعداد مستبعدة من قبل
habit-reusing-out-digits = لعب أرقام مستبعدة بالتأكيد
habit-overlooking-clues = لعب شفرات لا تناسب الإجابات السابقة
habit-asking-too-little = لعب شفرات لا تكشف إلا القليل
flaw-repeat = { $guess } تكرار للتخمين { $number }، فلم يكشف شيئًا جديدًا.
