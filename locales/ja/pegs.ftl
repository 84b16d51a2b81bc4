game-pegs = カラーピン
home-pegs = 4つの色を当てよう
preset-first-pegs = はじめてのピン
preset-big-pegs = むずかしいピン
preset-pegs-about = { $holes }マス・{ $colours }色
form-colours = 色の数
empty-hole = { $hole }マス目を空にする

game-bulls-in-pegs = カラーピン
rules-bulls-in-pegs = 予想するたびに、色も位置も合うピンの数だけ黒、色だけ合うピンの数だけ白がもらえるよ。色をタップするか、その番号を入力して置こう。置いたピンはタップで外せるよ。
rules-matched-once-in-pegs = 同じ色をいくつ予想しても、正解のピン1個につき1回だけ数えるよ。
find-code-with-repeats-in-pegs = { $max }色から{ $length }個のピンを当てよう。同じ色もあるよ。
find-code-in-pegs = { $max }色から、色のちがう{ $length }個のピンを当てよう。
hide-think-of-code-with-repeats-in-pegs = { $max }色から{ $length }個のピンを思いうかべてね。同じ色も使えるよ。
hide-think-of-code-in-pegs = { $max }色から、色のちがう{ $length }個のピンを思いうかべてね。
secrets-codes-with-repeats-in-pegs = { $max }色から{ $length }個のピン（同じ色もOK）
secrets-codes-in-pegs = { $max }色から色のちがう{ $length }個のピン
enter-digits-in-pegs = ピンを{ $length }個置く
entry-empty-in-pegs = まず色を選んでね。
entry-length-in-pegs = ピンは{ $needed }個必要だよ。今は{ $typed }個。
entry-not-a-digit-in-pegs = 「{ $character }」は色の番号ではないよ。
secret-digit-above-in-pegs = 色の番号は1から{ $max }までだよ。
secret-repeats-in-pegs = 正解に同じ色は使えないよ。
doubt-repeats-in-pegs = { $guess }には同じ色があるけど、正解にはないよ。
score-in-pegs = 黒{ $bulls }・白{ $cows }
bulls-in-pegs = 黒
cows-in-pegs = 白
hide-bulls-button-in-pegs = 黒{ $bulls }
hide-cows-button-in-pegs = 白{ $cows }
analyse-column-bulls-in-pegs = 黒：位置も合う
analyse-column-cows-in-pegs = 白：位置ちがい
analyse-bulls-first-in-pegs = 黒、白の順に読んだよ。
analyse-cows-first-in-pegs = 白、黒の順に読んだよ。
example-bull-in-pegs = { $digit }は位置も合っているので、黒。
example-cow-in-pegs = { $digit }は正解にあるけど位置がちがうので、白。
count-bulls-in-pegs = { $count ->
    [0] 黒が0個
   *[other] 黒が{ $number }個
}
count-cows-in-pegs = { $count ->
    [0] 白が0個
   *[other] 白が{ $number }個
}
tile-is-bull-in-pegs = { $digit }は黒になる
tiles-bulls-in-pegs = この{ $digits }は黒になる
tiles-not-bulls-in-pegs = この{ $digits }は黒にならない
tiles-cows-in-pegs = この{ $digits }は白になる
tiles-not-cows-in-pegs = この{ $digits }は白にならない
step-so-cows-in-pegs = だから、{ $digits }は白になる。あるけど、その位置ではない。
step-repeats-cows-in-pegs = 同じ色も、位置がちがえば1個ずつ白になる。
step-repeats-at-most-in-pegs = どの色も、数えるのは予想に入れた個数まで。
form-length-in-pegs = マスの数
match-places-in-pegs = マスの数
analyse-conflict-help-in-pegs = 元のゲームと見くらべてね。同じ色を使えるルールかどうかも確かめよう。
analyse-nothing-certain-in-pegs = 確実にわかるピンはまだないよ。
clues-too-many-right-in-pegs = 予想は{ $length }けたなのに、当たりのピンが{ $right }個になっているよ。
repeat-scoring-in-pegs = 同じ色も1個ずつ別に判定するよ。
tap-to-note-in-pegs = 候補は{ $count }個。予想のピンをタップするとメモできるよ。
example-caveat-in-pegs = わかるのは個数だけ。どのピンかは教えてもらえないよ。
rules-notes-in-pegs = 予想に使ったピンをタップするとメモできるよ。1回で「ない」、2回で「あるけど、ここではない」、3回で「ここ」。点線の丸は、「ある」と思うピンで、その位置かもしれないという印だよ。
rules-repeats-in-pegs = 予想に同じ色があるときは、1個ずつ別に判定するよ。
best-means-different-in-pegs = 「最善」は、同じ色を使わない予想の中でいちばんという意味。
flaw-repeated-digit-in-pegs = { $guess }は同じ色を使っているので、当たらないし、調べられるピンも少ないよ。
brilliant-why-in-pegs = ここでは同じ色を使うのが、ちがうピンだけのどの予想よりもいいんだ。
habit-reusing-out-digits-in-pegs = ないはずのピンを使う
count-right-in-pegs = { $count ->
    [0] 当たりのピンが0個
   *[other] 当たりのピンが{ $number }個
}
step-repeats-in-pegs = 同じ色も1個ずつ判定される。
step-code-has-only-in-pegs = 暗号のピンは{ $number }個だけ。
step-code-needs-in-pegs = 暗号にはピンが{ $number }個必要。
step-place-needs-one-in-pegs = { $place }にも必ずピンが入る。
compare-places-in-pegs = ちがうのは{ $places }のピンだけ。
compare-shared-places-in-pegs = 同じなのは{ $places }のピンだけ。
add-none-twice-in-pegs = { $digits }はないから、2回数えたピンはない。
add-may-count-twice-in-pegs = 重なるとしても{ $digits }だけだから、ピンは{ $number }個以上。
add-many-may-count-twice-in-pegs = 重なりをのぞいても、ピンは{ $number }個以上。
add-overfull-in-pegs = でも、暗号のピンは{ $number }個だけ。
add-needs-in-pegs = { $count ->
    [0] 暗号にはあと{ $number }個必要なのに、ピンが残っていない。
   *[other] 暗号にはあと{ $number }個必要。残っているのは{ $digits }だけ。
}
add-others-out-in-pegs = だから、ほかの色はどれもない。
step-so-others-out-in-pegs = だから、ほかの色はどれもない。
step-so-none-in-place-in-pegs = だから、ほかの色はどれも位置が合っていない。
step-too-few-in-pegs = { $count ->
    [0] これでは、使えるピンが残らない。
   *[other] 残るのは{ $digits }だけで、足りない。
}
