sentence-next = ‏{ $text } { $next }
technique-full = لا متسع للمزيد
technique-needed = الباقي يكفي تمامًا
technique-place = أين يوضع؟
technique-compare = اكتشف الفرق
technique-add = اجمعها
technique-suppose = ماذا لو؟
technique-check = جرّب كل الشفرات
place-name = { $place ->
    [1] الأولى
    [2] الثانية
    [3] الثالثة
    [4] الرابعة
    [5] الخامسة
   *[other] السادسة
}
number-word = { $number }
fact-in = { $digits } { $count ->
    [zero] موجودة
    [one] موجود
    [two] موجودان
    [few] موجودة
    [many] موجودة
   *[other] موجودة
}
fact-out = { $digits } { $count ->
    [zero] مستبعدة
    [one] مستبعد
    [two] مستبعدان
    [few] مستبعدة
    [many] مستبعدة
   *[other] مستبعدة
}
how-often = { $times ->
    [1] مرة واحدة
    [2] مرتين
   *[other] { $number } مرات
}
fact-least = { $count ->
    [1] الرقم { $digits } يظهر { $often } على الأقل
   *[other] كل رقم من { $digits } يظهر { $often } على الأقل
}
fact-most = { $count ->
    [1] الرقم { $digits } يظهر { $often } على الأكثر
   *[other] كل رقم من { $digits } يظهر { $often } على الأكثر
}
fact-at = { $digit } في الخانة { $place } من اليسار
fact-not-at = { $count ->
    [1] الرقم { $digits } ليس في الخانة { $places } من اليسار
    [2] { $digits } كلاهما ليس في الخانة { $places } من اليسار
   *[other] الأرقام { $digits } ليست في الخانة { $places } من اليسار
}
fact-in-but-not-at = { $digit } موجود لكن ليس في الخانة { $places } من اليسار
fact-cannot-go-there = تلك الخانة لا تقبل { $digits }
tile-is-bull = الرقم { $digit } ثور
tile-fits-nowhere-else = { $digit } لا تناسبه أي خانة أخرى
tile-place-taken = { $other } يشغل خانة الرقم { $digit }
facts-next = { $facts }؛ و{ $fact }
facts-last = { $facts }؛ و{ $fact }
count-right = { $count ->
    [0] صفر من الأرقام الصحيحة
    [one] رقم صحيح واحد
    [two] رقمان صحيحان
    [few] { $number } أرقام صحيحة
    [many] { $number } رقمًا صحيحًا
   *[other] { $number } رقم صحيح
}
count-bulls = { $count ->
    [0] صفر من الثيران
    [one] ثور واحد
    [two] ثوران
    [few] { $number } ثيران
    [many] { $number } ثورًا
   *[other] { $number } ثور
}
count-cows = { $count ->
    [0] صفر من الأبقار
    [one] بقرة واحدة
    [two] بقرتان
    [few] { $number } أبقار
    [many] { $number } بقرة
   *[other] { $number } بقرة
}
step-has = التخمين { $guess } فيه { $count }.
step-has-only = التخمين { $guess } فيه { $count } فقط.
step-has-nothing = ليس في { $guess } أي رقم صحيح.
step-repeat = إن كان { $digit } موجودًا فإنه يُحسب { $times ->
    [2] مرتين
   *[other] { $number } مرات
}.
step-repeats = كل نسخة من الرقم تُحسب.
step-repeats-cows = كل نسخة في خانة خاطئة تُحسب بقرة.
step-repeats-at-most = لا يُحسب الرقم أكثر من عدد مرات ظهوره في التخمين.
step-code-has-only = في الشفرة { $number } أرقام فقط.
step-code-needs = تحتاج الشفرة إلى { $number } أرقام.
step-place-needs-one = لا بد من رقم في الخانة { $place } من اليسار.
compare-ahead = التخمين { $high } فيه { $count } زيادةً على { $low }.
compare-level = التخمين { $high } فيه { $count }، مثل { $low }.
compare-digits = فيه { $new } بدل { $old }.
compare-shared-digits = في كليهما { $digits }، والبقية مختلفة.
compare-places = لا يختلفان إلا في الخانة { $places } من اليسار.
compare-shared-places = لا يتطابقان إلا في الخانة { $places } من اليسار.
add-each = التخمين { $first } فيه { $count }، وعدد الأرقام الصحيحة في { $second } هو { $other }: المجموع { $number }.
add-both = في { $first } و{ $second } معًا { $count }.
add-none-twice = بعد استبعاد { $digits } لا يُحسب أي رقم مرتين.
add-may-count-twice = لا يمكن أن يُحسب مرتين إلا { $digits }، فعدد الأرقام { $number } على الأقل.
add-many-may-count-twice = من دون عدّ رقم مرتين، عدد الأرقام { $number } على الأقل.
add-counts-twice = إذا حسبنا { $digits } مرة واحدة، فالمجموع { $number } على الأكثر.
add-fills = وبهذا تكتمل الشفرة.
add-room = فعدد الخانات الباقية { $number } فقط.
add-more = عدد الأرقام التي تنقص الشفرة { $number }.
add-fills-with = أضف ما نعلم أنه موجود ({ $digits }): فتكتمل أرقام الشفرة، وعددها { $number }.
add-overfull-with = أضف ما نعلم أنه موجود ({ $digits }): فيزيد عدد الأرقام على المطلوب.
add-overfull = لكن في الشفرة { $number } أرقام فقط.
add-needs = عدد الأرقام التي تنقص الشفرة { $number }{ $count ->
    [0] ، لكن لم يبقَ أي رقم.
    [one] ، ولم يبقَ إلا الرقم { $digits }.
    [two] ، ولم يبقَ إلا الرقمان { $digits }.
    [few] ، ولم يبقَ إلا الأرقام { $digits }.
    [many] ، ولم يبقَ إلا الأرقام { $digits }.
   *[other] ، ولم يبقَ إلا الأرقام { $digits }.
}
add-too-few = وهذا لا يكفي.
add-others-out = إذن البقية كلها مستبعدة.
add-all-in = إذن هذه كلها موجودة.
step-known = نعلم أن { $facts }.
tiles-bulls = في هذا التخمين، { $count ->
    [zero] الأرقام { $digits } كلها ثيران
    [one] الرقم { $digits } ثور
    [two] الرقمان { $digits } ثوران
    [few] الأرقام { $digits } كلها ثيران
    [many] الأرقام { $digits } كلها ثيران
   *[other] الأرقام { $digits } كلها ثيران
}
tiles-not-bulls = في هذا التخمين، { $count ->
    [zero] الأرقام { $digits } ليست ثيرانًا
    [one] الرقم { $digits } ليس ثورًا
    [two] الرقمان { $digits } ليسا ثورين
    [few] الأرقام { $digits } ليست ثيرانًا
    [many] الأرقام { $digits } ليست ثيرانًا
   *[other] الأرقام { $digits } ليست ثيرانًا
}
tiles-cows = في هذا التخمين، { $count ->
    [zero] الأرقام { $digits } كلها أبقار
    [one] الرقم { $digits } بقرة
    [two] الرقمان { $digits } بقرتان
    [few] الأرقام { $digits } كلها أبقار
    [many] الأرقام { $digits } كلها أبقار
   *[other] الأرقام { $digits } كلها أبقار
}
tiles-not-cows = في هذا التخمين، { $count ->
    [zero] الأرقام { $digits } ليست أبقارًا
    [one] الرقم { $digits } ليس بقرة
    [two] الرقمان { $digits } ليسا بقرتين
    [few] الأرقام { $digits } ليست أبقارًا
    [many] الأرقام { $digits } ليست أبقارًا
   *[other] الأرقام { $digits } ليست أبقارًا
}
step-tiles-because = { $tiles }، لأن { $facts }.
step-so = إذن { $facts }.
step-so-cows = إذن كل من { $digits } بقرة: موجود، لكن ليس في خانته هذه.
step-so-others-out = إذن كل الأرقام الأخرى مستبعدة.
step-so-none-in-place = إذن لا رقم من البقية في خانته الصحيحة.
step-so-in-place-or-out = إذن كل من { $digits } إما في خانته الصحيحة وإما ليس في الشفرة أصلًا.
step-one-place-left = فتبقى خانة واحدة للرقم { $digit }.
step-no-place-left = فلا تبقى خانة للرقم { $digit }.
step-enough-places-left = فتبقى للرقم { $digit } خانات تكفيه تمامًا.
step-too-few-places-left = فلا تبقى للرقم { $digit } خانات كافية.
step-too-many = وهذا أكثر من المطلوب.
step-too-few = { $count ->
    [0] فلا يبقى أي رقم يصلح.
    [one] فلا يبقى إلا الرقم { $digits }، وهذا أقل من المطلوب.
    [two] فلا يبقى إلا الرقمان { $digits }، وهذا أقل من المطلوب.
    [few] فلا يبقى إلا الأرقام { $digits }، وهذا أقل من المطلوب.
    [many] فلا يبقى إلا الأرقام { $digits }، وهذا أقل من المطلوب.
   *[other] فلا يبقى إلا الأرقام { $digits }، وهذا أقل من المطلوب.
}
step-should-be-higher = عندها لكانت نتيجة { $guess } أعلى.
suppose-breaks-answer = لنفترض أن { $assumed }. { $count ->
    [1] عندها لا يمكن أن تصح الإجابة عن { $guesses }.
   *[other] عندها لا يمكن أن تصح الإجابتان عن { $guesses } معًا.
}
suppose-breaks-code = لنفترض أن { $assumed }. عندها لا يمكن تكوين أي شفرة.
suppose-other-digits = والأمر نفسه مع { $digits }.
suppose-other-places = والأمر نفسه في الخانة { $places } من اليسار.
suppose-chain = لو أن { $assumed }:
check-these = هذه الخطوة أطول من أن تُحل يدويًا. جرّب المدرب كل الشفرات التي تناسب { $guesses }، فوجد فيها كلها أن { $facts }.
check-many = هذه الخطوة أطول من أن تُحل يدويًا. جرّب المدرب كل الشفرات التي تناسب هذه الأدلة، فوجد فيها كلها أن { $facts }.
check-game = في كل شفرات هذه اللعبة نجد أن { $facts }.
