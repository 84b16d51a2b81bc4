share-found = { $game }：{ $guesses }次猜中
share-computer-found = { $game }：电脑用了{ $guesses }次
share-not-found = { $game }：猜了{ $guesses }次没猜中
invite = 你能猜中我的谜底吗？
invite-to-beat = { $guesses ->
    [1] 我{ $guesses }次就猜中了这个谜底。你也能做到吗？
   *[other] 我用{ $guesses }次猜中了这个谜底。你能更快吗？
}
invite-to-daily = 你能破解{ $daily }吗？
invite-to-beat-daily = { $guesses ->
    [1] 我{ $guesses }次就破解了{ $daily }。你也能做到吗？
   *[other] 我用{ $guesses }次破解了{ $daily }。你能更快吗？
}
challenge-secret-is = 请选{ $secrets }。
challenge-make = 生成链接
challenge-own = 自己定谜底
challenge-about = 朋友在链接里看不到谜底，不过懂行的人有办法算出来。
invite-to-puzzle = 你能打开这把锁吗？
