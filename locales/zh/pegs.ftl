game-pegs = 彩珠
home-pegs = 破解四种颜色
preset-first-pegs = 入门彩珠
preset-big-pegs = 高手彩珠
preset-pegs-about = { $holes }个孔，{ $colours }种颜色
form-colours = 颜色数
empty-hole = 清空第{ $hole }个孔

game-bulls-in-pegs = 彩珠
rules-bulls-in-pegs = 每猜一次，颜色和位置都对的得一个黑点，颜色对但位置不对的得一个白点。点一种颜色或输入它的编号就能放上去，点新一行里的珠子就能取下。
rules-matched-once-in-pegs = 不管你猜了几颗同色的，谜底里的每颗珠子只算一次。
find-code-with-repeats-in-pegs = 从{ $max }种颜色中找出{ $length }颗珠子，颜色可以重复。
find-code-in-pegs = 从{ $max }种颜色中找出{ $length }颗不同色的珠子。
hide-think-of-code-with-repeats-in-pegs = 从{ $max }种颜色中想好{ $length }颗珠子，颜色可以重复。
hide-think-of-code-in-pegs = 从{ $max }种颜色中想好{ $length }颗不同色的珠子。
secrets-codes-with-repeats-in-pegs = { $max }种颜色中的{ $length }颗珠子（可重复）
secrets-codes-in-pegs = { $max }种颜色中{ $length }颗不同色的珠子
enter-digits-in-pegs = 放{ $length }颗珠子
entry-empty-in-pegs = 请先选颜色。
entry-length-in-pegs = 需要{ $needed }颗珠子，现在是{ $typed }颗。
entry-not-a-digit-in-pegs = “{ $character }”不是颜色的编号。
secret-digit-above-in-pegs = 颜色的编号是1到{ $max }。
secret-repeats-in-pegs = 谜底里不能有重复的颜色。
doubt-repeats-in-pegs = { $guess }里有重复的颜色，谜底里没有。
score-in-pegs = { $bulls }黑{ $cows }白
bulls-in-pegs = 黑点
cows-in-pegs = 白点
hide-bulls-button-in-pegs = { $bulls }黑
hide-cows-button-in-pegs = { $cows }白
analyse-column-bulls-in-pegs = 黑点：位置对
analyse-column-cows-in-pegs = 白点：位置不对
analyse-bulls-first-in-pegs = 按先黑后白来读。
analyse-cows-first-in-pegs = 按先白后黑来读。
example-bull-in-pegs = { $digit }的位置对，得一个黑点。
example-cow-in-pegs = 谜底里有{ $digit }，但位置不对，得一个白点。
count-bulls-in-pegs = { $count ->
    [0] 没有黑点
   *[other] 有{ $number }个黑点
}
count-cows-in-pegs = { $count ->
    [0] 没有白点
   *[other] 有{ $number }个白点
}
tile-is-bull-in-pegs = { $digit }得黑点
tiles-bulls-in-pegs = 其中的{ $digits }得黑点
tiles-not-bulls-in-pegs = 其中的{ $digits }不得黑点
tiles-cows-in-pegs = 其中的{ $digits }得白点
tiles-not-cows-in-pegs = 其中的{ $digits }不得白点
step-so-cows-in-pegs = 所以{ $digits }都得白点：在密码里，但不在各自现在的位置。
step-repeats-cows-in-pegs = 重复的颜色，每颗位置不对的都得一个白点。
step-repeats-at-most-in-pegs = 一种颜色在猜测里出现几次，就最多算几次。
form-length-in-pegs = 孔数
match-places-in-pegs = 孔数
analyse-conflict-help-in-pegs = 和你的游戏核对一下，再看看珠子能不能重复。
analyse-nothing-certain-in-pegs = 还没有哪颗珠子能确定。
clues-too-many-right-in-pegs = 猜测只有{ $length }位，却猜中了{ $right }颗珠子。
repeat-scoring-in-pegs = 重复的颜色，每个都单独算。
tap-to-note-in-pegs = 还有{ $count }种可能。点你猜过的珠子，可以做标记。
rules-notes-in-pegs = 点你猜过的珠子，可以做标记。点一下是划掉；点两下表示密码里有它，但在别的位置；点三下表示它就在这里。虚线圈表示你觉得有这颗珠子，而且还没排除这个位置。
rules-repeats-in-pegs = 猜测里有重复的颜色时，每个都单独算。
best-means-different-in-pegs = “最佳”是指在珠子不重复的猜测里最好。
flaw-repeated-digit-in-pegs = { $guess }有重复的颜色，不可能中，试到的珠子也更少。
brilliant-why-in-pegs = 这里用重复的颜色，比任何不重复的猜测都好。
habit-reusing-out-digits-in-pegs = 用肯定没有的珠子
count-right-in-pegs = { $count ->
    [0] 没有猜中的珠子
   *[other] 有{ $number }个猜中的珠子
}
step-repeats-in-pegs = 重复的颜色每个都算。
step-code-has-only-in-pegs = 密码只有{ $number }颗珠子。
step-code-needs-in-pegs = 密码需要{ $number }颗珠子。
step-place-needs-one-in-pegs = { $place }总得有颗珠子。
add-may-count-twice-in-pegs = 只有{ $digits }可能算重，所以至少有{ $number }颗珠子。
add-many-may-count-twice-in-pegs = 去掉算重的，至少有{ $number }颗珠子。
add-room-in-pegs = 密码里只能再放{ $number }颗珠子。
add-more-in-pegs = 密码还需要{ $number }颗珠子。
add-overfull-in-pegs = 可密码只有{ $number }颗珠子。
add-needs-in-pegs = { $count ->
    [0] 密码还需要{ $number }颗珠子，可一个也不剩了。
   *[other] 密码还需要{ $number }颗珠子，而剩下的只有{ $digits }。
}
step-so-none-in-place-in-pegs = 所以其他颜色都不在正确的位置上。
step-too-few-in-pegs = { $count ->
    [0] 这样就没有珠子可用了。
   *[other] 这样就只剩{ $digits }，不够了。
}
