games-daily = 1日1問、みんな同じ暗号
games-solo = 10回以内に数を当てよう
games-bulls = 4けたの暗号を解こう
games-duel = 数をかくして友だちと勝負
games-puzzles = ただ1つの暗号を推理しよう
games-analyse = ゲームを分析
games-analyse-about = 手がかりをはりつけて、合う暗号をさがそう
games-under-way = プレイ中：予想{ $guesses }回
games-daily-open = { $streak ->
    [0] 今日はまだ
   *[other] 今日はまだ · { $streak }日連勝
}
games-daily-won = { $streak ->
    [0] 今日は勝ち
   *[other] 今日は勝ち · { $streak }日連勝
}
games-daily-lost = 今日はプレイずみ。また明日！
games-ways = ほかの遊び方
games-you-hide = かくす
games-you-hide-about = コンピューターが当てる
games-adversary = いじわる
games-adversary-about = 正解がにげ回る
games-strict = きびしめ
games-strict-about = 当たりうる予想だけ
games-number = 数
games-code = 暗号
games-with-number = { $way }：数
games-with-code = { $way }：暗号
preset-mastermind = マスターマインド風
preset-thousand = 1〜1,000
preset-lock = 3けたのカギ
settings-own = 自分で決める
settings-secrets = 両方とも空ならおまかせ。同じルーム名を入れた人は、みんな同じ正解になるよ。
settings-play = 遊ぶ
settings-system-keyboard = 端末のキーボードを使う
rules-solo = 予想の回数がなくなる前に、正解の数を当てよう。予想するたびに、小さすぎか大きすぎかがわかるよ。
rules-number-picture = { $low }は小さすぎ、{ $high }は大きすぎ。だから正解は{ $min }〜{ $max }のどれか。
rules-duel = 1人が数をかくして、相手が予想できる回数を決めるよ。当てたら相手の勝ち、当てられなければかくした人の勝ち。終わったら交代しよう。
rules-bulls = 正解は、ちがう数字をならべた暗号。0で始まることもあるよ。予想するたびに、ヒットとブローの数がわかるよ。
rules-notes = 予想に使った数字をタップするとメモできるよ。1回で「ない」、2回で「あるけど、ここではない」、3回で「ここ」。点線の丸は、「ある」と思う数字で、その位置かもしれないという印だよ。
rules-repeats = 予想に同じ数字があるときは、1個ずつ別に判定するよ。正解にも同じ数字を使えるゲームでは、正解の数字1個につき1回だけ数えるよ。
rules-daily = 1日1問、みんな同じ暗号を8回以内に当てよう。記録になるのは最初のプレイだけ。その日のうちに勝つと連勝が続くよ。
rules-you-hide = 正解を頭の中で決めて、コンピューターの予想を判定しよう。まちがえたら、その判定をタップして直せるよ。
rules-adversary = コンピューターは正解を決めず、候補がいちばん多く残る判定を返すよ。でも、うそはつかない。
rules-always-title = どのゲームでも
rules-always = 予想にならない打ちまちがいは、回数に入らないよ。当たるはずのない予想でも1回に数える（きびしめのときだけは受けつけない）。記録はこのブラウザの中だけに残るよ。
rules-match = おたがいに暗号をかくして、かわりばんこに予想するよ。少ない回数で当てたほうの勝ち。順番は同じ回数だけ回るので、引き分けもあるよ。
