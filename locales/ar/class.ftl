class-about = كل من يمسح هذا الرمز يحصل على الأسرار نفسها.
class-game = اللعبة
class-rounds = الجولات
class-rounds-range = يجب أن يكون عدد الجولات من 1 إلى { $max }.
class-rounds-capped = لكل جولة سر، وعدد الأسرار { $rounds } فقط.
class-new-secrets = أسرار جديدة
class-full-screen = ملء الشاشة
qr-code = رمز QR للرابط
qr-too-long = هذا الرابط أطول مما يتسع له رمز QR، فحدّه { $limit ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
hand-in-make = أنشئ رابطي
hand-in-nameless = اكتب اسمك ليعرف معلمك صاحب الرد.
hand-in-show = اعرض هذا الرمز على معلمك، أو أرسل الرابط.
class-results = نتائج الصف
results-paste = الصق الردود أو محادثة كاملة
results-none = لا ردود بعد. افتح رابط كل طالب، أو الصق الروابط هنا.
results-too-long = هذا يتجاوز حد { $limit } ميغابايت. الصقه على أجزاء.
results-no-reply = لا يوجد رد في هذا النص.
results-taken = ردود جديدة: { $added }. محسوبة من قبل: { $known }.
results-turned-away = ردود لم تُحسب لأن حد الصف { $limit } من الردود: { $replies }.
results-for-a-friend = ردود لم تُحسب لأنها على تحدي صديق: { $replies }.
results-unread = السطر { $line }: { $why }
results-more-unread = روابط أخرى تعذرت قراءتها: { $links }.
results-unreadable = ردود محفوظة تعذرت قراءتها: { $replies }.
results-not-kept = لا تُحفظ هذه النتائج لأن التخزين متوقف أو ممتلئ أو تعذر تحميله. نزّل ملف CSV قبل أن تغادر.
results-class = الصف
results-hide-names = أخفِ الأسماء
results-pupil = الطالب { $number }
results-namesake = { $name } ({ $number })
results-name = الاسم
results-found = وجد السر
results-guesses = التخمينات
results-round-found = الجولة { $number }: وجد السر
results-round-guesses = الجولة { $number }: التخمينات
results-download = نزّل CSV
results-erase = امسح هذا الصف
results-erase-question = هل تمسح ردود هذا الصف من هذا المتصفح؟
results-erase-no = احتفظ بها
results-unnamed = { $game } · { $tag }
results-named = { $name }
results-facts = { $about } · { $day } · الردود: { $replies }
results-invite = ادعُ
results-rename = الاسم والتاريخ
results-class-name = اسم الصف
results-date = التاريخ
results-starts = من أين بدأنا؟
results-first-guess = أول تخمين في الجولة 1
results-pupils = الطلاب
results-middle = قرب المنتصف
results-middle-chart = التخمينات في الثلث الأوسط مما تبقى
results-fitting = موافق للأدلة
results-fitting-chart = التخمينات الموافقة لكل الأدلة السابقة
results-percent = { $percent }%
results-left-out = طلاب خارج هذا الرسم: { $pupils }
results-counted = يُحسب
results-count-pupil = احسب { $name }
results-copy = انسخ الجدول
results-copied = تم النسخ. الصقه في أي جدول بيانات.
results-not-copied = لا يستطيع هذا المتصفح النسخ. نزّل ملف CSV.
results-method = { $method } (%)
results-round-method = الجولة { $number }: { $method } (%)
results-keeping = الصفوف في هذا المتصفح فقط، وSafari يحذف بيانات الموقع بعد أسبوع من الغياب.
results-export = صدّر نسخة
next-pupil = الطالب التالي
device-free = هذا الجهاز جاهز للطالب التالي.
device-results = أنهى هنا: { $names }
device-earlier = النتائج السابقة: { $results }
device-whose = نتيجة من؟
device-all = الجميع
device-send-all = أرسل هذه الروابط كلها إلى معلمك في رسالة واحدة.
device-second-try = سُلّم بهذا الاسم هنا من قبل، فتُسجَّل هذه محاولةً ثانية.
