preset-match-about = سابق الحاسوب
against-friend = صديق
against-easy = سهل
against-steady = متوسط
against-expert = خبير
match-opponent = المنافس
matches-won = فوز
matches-drawn = تعادل
matches-lost = خسارة
game-match = مباراة
match-you = أنت
match-computer = الحاسوب
match-places = الأرقام
match-hints = إتاحة التلميحات
match-hide = أخفِ شفرة ليبحث عنها الحاسوب.
match-hide-turn = { $player }، أخفِ شفرتك.
match-code-is = اختر { $secrets }.
match-code-label = الشفرة السرية
match-pick = اختر لي
match-you-begin = أنت تبدأ.
match-computer-begins = الحاسوب يبدأ.
match-turn = { $player }، دورك في التخمين.
match-guessed = تخمين { $player } هو { $guess }: { $answer }
match-thinking = يفكّر…
match-own-code = شفرتك: { $code }
match-last-chance = هذا تخمينك الأخير. إن وجدت الشفرة الآن فهو تعادل.
match-computer-last-chance = وجدتها! للحاسوب تخمين أخير ليحقق التعادل.
match-wins = { $wins ->
    [zero] { $wins } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } مرات فوز
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
}
match-winner = الفوز من نصيب { $player }!
match-computer-wins = فاز الحاسوب.
match-draw = تعادل.
match-your-code-was = كانت شفرتك { $code }
match-computer-code-was = كانت شفرة الحاسوب { $code }
match-code-was = شفرة { $player } كانت { $code }
match-review = مراجعة: { $side }
match-score = { $first }: { $won } · { $second }: { $lost } · تعادل: { $drawn }
match-strength = القوة
