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
clues-length = في التخمين من ثلاثة أرقام إلى ستة، وعدد أرقام هذا التخمين { $found }.
clues-other-length = عدد أرقام هذا التخمين { $found }، أما تخمين السطر { $line } فعدد أرقامه { $first }.
clues-no-answer = هذا التخمين بلا إجابة. اكتب بعده عدد الثيران والأبقار.
clues-half-answer = العدد الواحد قد يعني الثيران أو الأبقار. اكتب العددين، والثيران أولًا.
clues-twice = هذه الإجابة تذكر الثيران أو الأبقار مرتين.
clues-too-many-right = عدد الأرقام الصحيحة هنا { $right }، وعدد أرقام التخمين { $length } فقط.
clues-unclear-b = قد يعني الحرف B الثيران أو الأبقار. اكتب الإجابة كاملة، مثل ‎2A0B أو ‎2B0C.
clues-unknown = لا يمكن فهم «{ $word }» على أنه جزء من إجابة.
clues-foreign = لا يمكن استخدام { $name } هنا، فهذه اللعبة أدلة فقط. احذفه.
