sentence-next = { $text }{ $next }
technique-full = もう入らない
technique-needed = 残りでぴったり
technique-place = どこに入る？
technique-compare = ちがいをさがそう
technique-add = 足してみよう
technique-suppose = もしも…？
technique-check = 全部試そう
place-name = { $place }番目
number-word = { $number }
fact-in = { $count ->
    [1] { $digits }はある
    [2] { $digits }はどちらもある
   *[other] { $digits }はどれもある
}
fact-out = { $count ->
    [1] { $digits }はない
    [2] { $digits }はどちらもない
   *[other] { $digits }はどれもない
}
how-often = { $times ->
    [1] 1個
    [2] 2個
   *[other] { $number }個
}
fact-least = { $count ->
    [1] { $digits }は{ $often }以上ある
   *[other] { $digits }はそれぞれ{ $often }以上ある
}
fact-most = { $count ->
    [1] { $digits }は多くても{ $often }
   *[other] { $digits }はそれぞれ多くても{ $often }
}
fact-at = { $digit }は{ $place }にある
fact-not-at = { $count ->
    [1] { $digits }は{ $places }ではない
   *[other] { $digits }はどれも{ $places }ではない
}
fact-in-but-not-at = { $digit }はあるけど{ $places }ではない
fact-cannot-go-there = { $digits }はそこに入れない
tile-is-bull = { $digit }はヒット
tile-fits-nowhere-else = { $digit }はほかの位置に入れない
tile-place-taken = { $digit }の位置には{ $other }が入る
facts-next = { $facts }。{ $fact }
facts-last = { $facts }。そして{ $fact }
count-right = { $count ->
    [0] 当たりの数字が0個
   *[other] 当たりの数字が{ $number }個
}
count-bulls = { $count ->
    [0] ヒットが0個
   *[other] ヒットが{ $number }個
}
count-cows = { $count ->
    [0] ブローが0個
   *[other] ブローが{ $number }個
}
step-has = { $guess }は{ $count }。
step-has-only = { $guess }は{ $count }だけ。
step-has-nothing = { $guess }は全部はずれ。
step-repeat = もし{ $digit }があるなら、{ $times ->
    [2] 2
   *[other] { $number }
}個分に数える。
step-repeats = 同じ数字も1個ずつ判定される。
step-repeats-cows = 同じ数字も、位置がちがえば1個ずつブローになる。
step-repeats-at-most = どの数字も、数えるのは予想に入れた個数まで。
step-code-has-only = 暗号の数字は{ $number }個だけ。
step-code-needs = 暗号には数字が{ $number }個必要。
step-place-needs-one = { $place }にも必ず数字が入る。
compare-ahead = { $high }は{ $low }より{ $count }多い。
compare-level = { $high }は{ $low }と同じで、{ $count }。
compare-digits = { $old }の代わりに{ $new }が入っている。
compare-shared-digits = どちらにも{ $digits }があり、残りはちがう。
compare-places = ちがうのは{ $places }の数字だけ。
compare-shared-places = 同じなのは{ $places }の数字だけ。
add-each = { $first }は{ $count }、{ $second }は{ $other }個。合わせて{ $number }個。
add-both = { $first }と{ $second }を合わせると、{ $count }。
add-none-twice = { $digits }はないから、2回数えた数字はない。
add-may-count-twice = 重なるとしても{ $digits }だけだから、数字は{ $number }個以上。
add-many-may-count-twice = 重なりをのぞいても、数字は{ $number }個以上。
add-counts-twice = { $digits }を1回だけ数えると、多くても{ $number }個。
add-fills = これで暗号はいっぱい。
add-room = 入るのは、あと{ $number }個だけ。
add-more = 暗号にはあと{ $number }個必要。
add-fills-with = { $digits }を足すと、{ $number }個全部そろう。
add-overfull-with = { $digits }を足すと、多すぎる。
add-overfull = でも、暗号の数字は{ $number }個だけ。
add-needs = { $count ->
    [0] 暗号にはあと{ $number }個必要なのに、数字が残っていない。
   *[other] 暗号にはあと{ $number }個必要。残っているのは{ $digits }だけ。
}
add-too-few = それでは足りない。
add-others-out = だから、ほかの数字はどれもない。
add-all-in = だから、これらはどれもある。
step-known = 「{ $facts }」とわかっている。
tiles-bulls = { $count ->
    [1] この{ $digits }はヒット
   *[other] この{ $digits }はどれもヒット
}
tiles-not-bulls = { $count ->
    [1] この{ $digits }はヒットではない
   *[other] この{ $digits }はどれもヒットではない
}
tiles-cows = { $count ->
    [1] この{ $digits }はブロー
   *[other] この{ $digits }はどれもブロー
}
tiles-not-cows = { $count ->
    [1] この{ $digits }はブローではない
   *[other] この{ $digits }はどれもブローではない
}
step-tiles-because = 「{ $facts }」とわかっているので、{ $tiles }。
step-so = だから、{ $facts }。
step-so-cows = だから、{ $digits }はブロー。あるけど、その位置ではない。
step-so-others-out = だから、ほかの数字はどれもない。
step-so-none-in-place = だから、ほかの数字はどれも位置が合っていない。
step-so-in-place-or-out = だから、{ $digits }はそれぞれ、もう位置が合っているか、暗号にないかのどちらか。
step-one-place-left = { $digit }が入れる位置は1つだけ。
step-no-place-left = { $digit }が入れる位置は残っていない。
step-enough-places-left = { $digit }が入れる位置は、ちょうどの数だけ残る。
step-too-few-places-left = { $digit }が入れる位置が足りない。
step-too-many = これでは多すぎる。
step-too-few = { $count ->
    [0] これでは、使える数字が残らない。
   *[other] 残るのは{ $digits }だけで、足りない。
}
step-should-be-higher = それなら、{ $guess }の判定の個数はもっと多いはず。
suppose-breaks-answer = { $count ->
    [1] もし「{ $assumed }」なら、{ $guesses }はこの判定にならない。
   *[other] もし「{ $assumed }」なら、{ $guesses }の判定が同時には成り立たない。
}
suppose-breaks-code = もし「{ $assumed }」なら、暗号が作れない。
suppose-other-digits = { $digits }でも同じことになる。
suppose-other-places = { $places }でも同じことになる。
suppose-chain = もし「{ $assumed }」なら：
check-these = これは手でやるには長すぎる。コーチが{ $guesses }の判定に合う暗号を全部試したよ。どの暗号でも、{ $facts }。
check-many = これは手でやるには長すぎる。コーチがこれらの手がかりに合う暗号を全部試したよ。どの暗号でも、{ $facts }。
check-game = このゲームでは、どの暗号でも、{ $facts }。
