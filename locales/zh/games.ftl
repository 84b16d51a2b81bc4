games-daily = 每天一个密码，大家都一样
games-solo = 十次之内猜中一个数
games-bulls = 破解四位密码
games-duel = 藏一个数，让朋友猜
games-puzzles = 推理出唯一符合的密码
games-analyse = 分析一局
games-analyse-about = 粘贴别处的线索，看看哪些密码符合
games-under-way = 进行中：已猜{ $guesses }次
games-daily-open = { $streak ->
    [0] 今天还没玩
   *[other] 今天还没玩 · 连胜{ $streak }天
}
games-daily-won = { $streak ->
    [0] 今天赢了
   *[other] 今天赢了 · 连胜{ $streak }天
}
games-daily-lost = 今天玩过了，明天有新题。
games-ways = 其他玩法
games-you-hide = 你来藏
games-you-hide-about = 电脑来猜
games-adversary = 捣蛋鬼
games-adversary-about = 谜底会躲来躲去
games-strict = 严格
games-strict-about = 只能猜有可能中的
games-number = 猜数
games-code = 密码
games-with-number = { $way }：猜数
games-with-code = { $way }：密码
preset-mastermind = 珠玑妙算规格
preset-thousand = 1到1,000
preset-lock = 三位密码锁
settings-own = 也可以自己定
settings-secrets = 两项都不填就随机出题。输入同一个房间名的人，谜底都一样。
settings-play = 开始
settings-system-keyboard = 使用系统键盘
rules-solo = 在次数用完之前猜中谜底。每猜一次，都会告诉你是太小还是太大。
rules-number-picture = { $low }太小，{ $high }太大，所以谜底是{ $min }到{ $max }中的一个数。
rules-duel = 一人藏一个数，并决定对方能猜几次。猜中了，猜的人赢这一局；没猜中，藏的人赢。然后交换。
rules-bulls = 谜底是一个数字不重复的密码，可以用0开头。每猜一次，都会告诉你有几个A、几个B。
rules-notes = 点你猜过的数字，可以做标记。点一下是划掉；点两下表示密码里有它，但在别的位置；点三下表示它就在这里。虚线圈表示你觉得有这个数字，而且还没排除这个位置。
rules-repeats = 猜测里有重复的数字时，每个都单独算。如果谜底的数字也能重复，那么谜底里的每个数字只配对一次。
rules-daily = 每天一个密码，大家都一样，能猜八次。只有第一局算成绩。当天赢了，连胜才能继续。
rules-you-hide = 想好一个谜底，回答电脑的猜测。答错了，点那条回答就能改。
rules-adversary = 电脑不先定谜底。哪个回答留下的可能最多，它就给哪个，但它从不说谎。
rules-always-title = 所有游戏通用
rules-always = 输错了、算不上猜测的，不扣次数。真正的猜测都算一次，不可能中的也算；只有严格玩法会拒绝这种猜测。你的记录只留在这个浏览器里。
rules-match = 双方各藏一个密码，轮流猜，用的次数少的赢。双方猜的机会一样多，所以可能打平。
