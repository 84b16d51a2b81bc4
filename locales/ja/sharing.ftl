share-found = { $game }：{ $guesses }回で的中
share-computer-found = { $game }：コンピューターは{ $guesses }回で的中
share-not-found = { $game }：{ $guesses }回で的中ならず
invite = かくした正解、当てられる？
invite-to-beat = { $guesses ->
    [1] この正解を{ $guesses }回で当てたよ。きみもできる？
   *[other] この正解を{ $guesses }回で当てたよ。勝てるかな？
}
invite-to-daily = { $daily }、解けるかな？
invite-to-beat-daily = { $guesses ->
    [1] { $daily }を{ $guesses }回で解いたよ。きみもできる？
   *[other] { $daily }を{ $guesses }回で解いたよ。勝てるかな？
}
challenge-secret-is = { $secrets }を選んでね。
challenge-make = リンクを作る
challenge-own = 正解を自分で決める
challenge-about = リンクを見ても正解はわからないよ。でも、くわしい人が調べるとわかることもある。
invite-to-puzzle = このかぎ、開けられる？
