stats-empty = لا جولات بعد. أكمل جولة لتظهر هنا.
stats-unreadable = جولات محفوظة تعذرت قراءتها لأنها تالفة أو من إصدار أحدث: { $rounds }. لم يُكتب فوق أي شيء.
stats-no-storage = تخزين المتصفح متوقف أو ممتلئ. لم يتغير شيء.
stats-played = مرات اللعب
stats-won = مرات الفوز
stats-computer-found = وجدها الحاسوب
stats-streak = السلسلة
stats-best-streak = أطول سلسلة
stats-average = المتوسط
stats-perfect = اللعب المثالي
stats-you = أنت
stats-rounds = الجولات
stats-skill = المهارة
stats-from = منذ
stats-date = { $day }
stats-wins = مرات فوزك، بحسب عدد التخمينات
stats-computer-finds = ما وجده الحاسوب، بحسب عدد التخمينات
stats-skill-over-time = المهارة مع الوقت
stats-set-aside = لا تشمل المتوسطات والرسوم { $rounds ->
    [zero] أي جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $rounds } جولات
    [many] { $rounds } جولة
   *[other] { $rounds } جولة
} بتلميح أو بسر محدد.
stats-estimated = بعض حسابات المدرب هنا تقديرية.
stats-past-rounds = الجولات السابقة
stats-more = اعرض المزيد
back-to-statistics = عُد إلى الإحصاءات
past-won = { $game }: فوز في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
past-skill = المهارة { $skill }
past-skill-estimate = المهارة نحو { $skill }
stats-keeping = سجلك في هذا المتصفح فقط، وSafari يحذف بيانات الموقع بعد أسبوع من الغياب. التصدير يحفظ لك نسخة.
stats-working = جارٍ العمل…
export = تصدير
import = استيراد
erase = مسح
exported = تم التصدير إلى { $files ->
    [zero] { $files } ملف
    [one] ملف واحد
    [two] ملفين
    [few] { $files } ملفات
    [many] { $files } ملفًا
   *[other] { $files } ملف
}.
exported-in-part = ليست في الملف أحدث نتائجك، فقد تعذر حفظها حتى الآن.
imported = الجولات المستوردة: { $rounds }؛ الموجودة من قبل: { $known }.
import-unreadable = تعذر فتح الملف. لم يُستورد شيء.
import-refused = { $why } لم يُستورد شيء.
file-too-large = الملف أكبر من حد { $megabytes } ميغابايت.
file-not-json = الملف ليس بصيغة JSON: ينقطع عند السطر { $line }، العمود { $column }.
file-not-a-history = الملف ليس سجلًا مصدَّرًا من Hunch.
file-newer = الملف من إصدار أحدث من Hunch.
file-bad-round = في الجولة { $number } من الملف، الحقل «{ $field }» ناقص أو خاطئ.
file-bad-item = العنصر { $number } في الملف تالف.
erase-question = هل تمسح كل الجولات وشفرات الأيام والألغاز والمباريات ونتائج الصفوف من هذا المتصفح؟ يعود «تعلّم» إلى الخطوة 1. لا يمكن التراجع عن ذلك.
erase-yes = امسح كل شيء
erase-no = احتفظ بها
erased = مُسح السجل.
stats-class-results = نتائج الصف · الردود: { $replies }
trend-better = أنت تتحسن
trend-level = مستواك ثابت
trend-worse = نجوم انتصاراتك الأخيرة أقل
trend-stars = النجوم لكل فوز
trend-ruled-out = تخمينات كانت مستبعدة
trend-ruled-out-share = كانت الإجابات قد استبعدت { $percent }٪ من تخميناتك.
trend-percent = { $percent }٪
