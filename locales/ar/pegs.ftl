game-pegs = الألوان
home-pegs = اكشف أربعة ألوان
preset-first-pegs = ألوان للصغار
preset-big-pegs = ألوان للكبار
preset-pegs-about = { $holes } خانات، { $colours } ألوان
form-colours = عدد الألوان
empty-hole = أفرغ الخانة { $hole }

game-bulls-in-pegs = الألوان
rules-bulls-in-pegs = تُقرأ الخانات من اليسار إلى اليمين. بعد كل تخمين تنال علامة سوداء عن كل لون في خانته، وعلامة بيضاء عن كل لون مكانه خانة أخرى. اضغط على لون لتضعه، أو اكتب رقمه. واضغط على قطعة في صفك الجديد لتزيلها.
rules-matched-once-in-pegs = كل قطعة من السر تُحسب مرة واحدة فقط، مهما كررت لونها في تخمينك.
find-code-with-repeats-in-pegs = اكشف { $length } قطع. عدد الألوان { $max }، وقد تتكرر.
find-code-in-pegs = اكشف { $length } قطع مختلفة. عدد الألوان { $max }.
hide-think-of-code-with-repeats-in-pegs = فكّر في { $length } قطع. عدد الألوان { $max }، وقد تتكرر.
hide-think-of-code-in-pegs = فكّر في { $length } قطع مختلفة. عدد الألوان { $max }.
secrets-codes-with-repeats-in-pegs = { $length } قطع، وعدد الألوان { $max }، مع التكرار
secrets-codes-in-pegs = { $length } قطع مختلفة، وعدد الألوان { $max }
enter-digits-in-pegs = ضع { $length } قطع
entry-empty-in-pegs = اختر الألوان أولًا.
entry-length-in-pegs = المطلوب { $needed } قطع، والموجود { $typed }.
entry-not-a-digit-in-pegs = «{ $character }» ليس رقم لون.
secret-digit-above-in-pegs = أرقام الألوان من 1 إلى { $max }.
secret-repeats-in-pegs = لا يجوز أن يتكرر لون في السر.
doubt-repeats-in-pegs = في { $guess } لون مكرر، وليس في السر تكرار.
score-in-pegs = السوداء: { $bulls }، البيضاء: { $cows }
bulls-in-pegs = سوداء
cows-in-pegs = بيضاء
hide-bulls-button-in-pegs = السوداء: { $bulls }
hide-cows-button-in-pegs = البيضاء: { $cows }
analyse-column-bulls-in-pegs = سوداء: في خانتها
analyse-column-cows-in-pegs = بيضاء: في غير خانتها
analyse-bulls-first-in-pegs = قُرئت السوداء أولًا ثم البيضاء.
analyse-cows-first-in-pegs = قُرئت البيضاء أولًا ثم السوداء.
example-bull-in-pegs = { $digit } في خانته الصحيحة: علامة سوداء.
example-cow-in-pegs = { $digit } موجود في السر، لكن في خانة أخرى: علامة بيضاء.
count-bulls-in-pegs = { $count ->
    [0] صفر من العلامات السوداء
    [one] علامة سوداء واحدة
    [two] علامتان سوداوان
    [few] { $number } علامات سوداء
    [many] { $number } علامة سوداء
   *[other] { $number } علامة سوداء
}
count-cows-in-pegs = { $count ->
    [0] صفر من العلامات البيضاء
    [one] علامة بيضاء واحدة
    [two] علامتان بيضاوان
    [few] { $number } علامات بيضاء
    [many] { $number } علامة بيضاء
   *[other] { $number } علامة بيضاء
}
tile-is-bull-in-pegs = { $digit } ينال علامة سوداء
tiles-bulls-in-pegs = في هذا التخمين علامة سوداء عن { $digits }
tiles-not-bulls-in-pegs = في هذا التخمين لا علامة سوداء عن { $digits }
tiles-cows-in-pegs = في هذا التخمين علامة بيضاء عن { $digits }
tiles-not-cows-in-pegs = في هذا التخمين لا علامة بيضاء عن { $digits }
step-so-cows-in-pegs = إذن كل من { $digits } ينال علامة بيضاء: موجود، لكن ليس في خانته هذه.
step-repeats-cows-in-pegs = كل نسخة في خانة خاطئة تنال علامة بيضاء.
step-repeats-at-most-in-pegs = لا يُحسب اللون أكثر من عدد مرات ظهوره في التخمين.
form-length-in-pegs = عدد الخانات
match-places-in-pegs = عدد الخانات
analyse-conflict-help-in-pegs = قارن الأدلة بلعبتك، وتحقق: هل تسمح بتكرار الألوان؟
analyse-nothing-certain-in-pegs = لا يوجد لون مؤكد بعد.
clues-too-many-right-in-pegs = عدد الألوان الصحيحة هنا { $right }، وعدد ألوان التخمين { $length } فقط.
repeat-scoring-in-pegs = كل تكرار للّون يُحسب وحده.
tap-to-note-in-pegs = الاحتمالات: { $count }. لتضع ملاحظة، اضغط على لون في تخمينك.
example-caveat-in-pegs = تعرف عددها فقط، ولا تعرف أي الألوان هي.
note-on-place-in-pegs = اللون { $digit } في الخانة { $place } من اليسار: { $mark }
rules-notes-in-pegs = لتضع ملاحظة، اضغط على لون لعبته. ضغطة واحدة تشطبه. ضغطتان تعنيان أنه في الشفرة لكن في خانة أخرى. وثلاث تعني أن هذه خانته. الدائرة المتقطعة تعني لونًا تظنه موجودًا، في خانة لم تستبعدها بعد.
rules-repeats-in-pegs = إذا كررت لونًا في تخمينك، يُحسب كل تكرار وحده.
best-means-different-in-pegs = المقصود هو الأفضل بين التخمينات التي لا تكرر لونًا.
asks-places-in-pegs = { $count ->
    [zero] يجرّب خانات للألوان { $placed }
    [one] يجرّب خانة للّون { $placed }
    [two] يجرّب خانتين للّونين { $placed }
    [few] يجرّب خانات للألوان { $placed }
    [many] يجرّب خانات للألوان { $placed }
   *[other] يجرّب خانات للألوان { $placed }
}
flaw-repeated-digit-in-pegs = في { $guess } لون مكرر، فما كان ليفوز، واختبر ألوانًا أقل.
brilliant-why-in-pegs = تكرار لون هنا أفضل من كل تخمين ألوانه مختلفة.
habit-reusing-out-digits-in-pegs = لعب ألوان مستبعدة بالتأكيد
fact-least-in-pegs = { $count ->
    [1] اللون { $digits } يظهر { $often } على الأقل
   *[other] كل لون من { $digits } يظهر { $often } على الأقل
}
fact-most-in-pegs = { $count ->
    [1] اللون { $digits } يظهر { $often } على الأكثر
   *[other] كل لون من { $digits } يظهر { $often } على الأكثر
}
fact-not-at-in-pegs = { $count ->
    [1] اللون { $digits } ليس في الخانة { $places } من اليسار
    [2] { $digits } كلاهما ليس في الخانة { $places } من اليسار
   *[other] الألوان { $digits } ليست في الخانة { $places } من اليسار
}
tile-place-taken-in-pegs = { $other } يشغل خانة اللون { $digit }
count-right-in-pegs = { $count ->
    [0] صفر من الألوان الصحيحة
    [one] لون صحيح واحد
    [two] لونان صحيحان
    [few] { $number } ألوان صحيحة
    [many] { $number } لونًا صحيحًا
   *[other] { $number } لون صحيح
}
step-has-nothing-in-pegs = ليس في { $guess } أي لون صحيح.
step-repeats-in-pegs = كل نسخة من اللون تُحسب.
step-code-has-only-in-pegs = في الشفرة { $number } ألوان فقط.
step-code-needs-in-pegs = تحتاج الشفرة إلى { $number } ألوان.
step-place-needs-one-in-pegs = لا بد من لون في الخانة { $place } من اليسار.
add-each-in-pegs = التخمين { $first } فيه { $count }، وعدد الألوان الصحيحة في { $second } هو { $other }: المجموع { $number }.
add-none-twice-in-pegs = بعد استبعاد { $digits } لا يُحسب أي لون مرتين.
add-may-count-twice-in-pegs = لا يمكن أن يُحسب مرتين إلا { $digits }، فعدد الألوان { $number } على الأقل.
add-many-may-count-twice-in-pegs = من دون عدّ لون مرتين، عدد الألوان { $number } على الأقل.
add-more-in-pegs = عدد الألوان التي تنقص الشفرة { $number }.
add-fills-with-in-pegs = أضف ما نعلم أنه موجود ({ $digits }): فتكتمل ألوان الشفرة، وعددها { $number }.
add-overfull-with-in-pegs = أضف ما نعلم أنه موجود ({ $digits }): فيزيد عدد الألوان على المطلوب.
add-overfull-in-pegs = لكن في الشفرة { $number } ألوان فقط.
add-needs-in-pegs = عدد الألوان التي تنقص الشفرة { $number }{ $count ->
    [0] ، لكن لم يبقَ أي لون.
    [one] ، ولم يبقَ إلا اللون { $digits }.
    [two] ، ولم يبقَ إلا اللونان { $digits }.
    [few] ، ولم يبقَ إلا الألوان { $digits }.
    [many] ، ولم يبقَ إلا الألوان { $digits }.
   *[other] ، ولم يبقَ إلا الألوان { $digits }.
}
step-so-others-out-in-pegs = إذن كل الألوان الأخرى مستبعدة.
step-so-none-in-place-in-pegs = إذن لا لون من البقية في خانته الصحيحة.
step-one-place-left-in-pegs = فتبقى خانة واحدة للّون { $digit }.
step-no-place-left-in-pegs = فلا تبقى خانة للّون { $digit }.
step-enough-places-left-in-pegs = فتبقى للّون { $digit } خانات تكفيه تمامًا.
step-too-few-places-left-in-pegs = فلا تبقى للّون { $digit } خانات كافية.
step-too-few-in-pegs = { $count ->
    [0] فلا يبقى أي لون يصلح.
    [one] فلا يبقى إلا اللون { $digits }، وهذا أقل من المطلوب.
    [two] فلا يبقى إلا اللونان { $digits }، وهذا أقل من المطلوب.
    [few] فلا يبقى إلا الألوان { $digits }، وهذا أقل من المطلوب.
    [many] فلا يبقى إلا الألوان { $digits }، وهذا أقل من المطلوب.
   *[other] فلا يبقى إلا الألوان { $digits }، وهذا أقل من المطلوب.
}
