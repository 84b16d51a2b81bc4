share-found = { $game }: كُشف السر في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
share-computer-found = { $game }: احتاج الحاسوب إلى { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
share-not-found = { $game }: لم يُكشف السر في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}
invite = هل تستطيع كشف سرّي؟
invite-to-beat = وجدت هذا السر في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}. { $guesses ->
    [1] هل تفعل مثلي؟
   *[other] هل تتفوق عليّ؟
}
invite-to-daily = هل تستطيع فك { $daily }؟
invite-to-beat-daily = فككت { $daily } في { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
}. { $guesses ->
    [1] هل تفعل مثلي؟
   *[other] هل تتفوق عليّ؟
}
challenge-secret-is = اختر { $secrets }.
challenge-make = أنشئ الرابط
challenge-own = سأختار السر بنفسي
challenge-about = لن يرى صديقك السر في الرابط، لكن من يدقق فيه بذكاء قد يستخرجه.
invite-to-puzzle = هل تستطيع فتح هذا القفل؟
