clues-in-line = السطر { $line }: { $why }
clues-empty = لم يُعثر على دليل. اكتب تخمينًا ثم إجابته، مثل ‎1234 1A2B.
clues-too-long = النص أطول من الحد، وهو { $limit ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
clues-too-many = عدد الأدلة أكبر من الحد، وهو { $limit }.
clues-length = للتخمين من ثلاث إلى ست خانات، وعدد خانات هذا { $found }.
clues-other-length = عدد خانات التخمينات الأخرى { $usual }، وعدد خانات هذا { $found }.
clues-no-answer = ليس لهذا التخمين إجابة واضحة. اكتب بعده عدد الثيران والأبقار، مثل 1A2B.
clues-too-many-right = عدد الأرقام الصحيحة هنا { $right }، وعدد أرقام التخمين { $length } فقط.
clues-not-digits = التخمين في الرابط يُكتب بالأرقام فقط. الصق الألوان في «تحليل».
link-colours = يلزم من لونين إلى ثمانية ألوان مختلفة، بعدد ألوان اللعبة.
