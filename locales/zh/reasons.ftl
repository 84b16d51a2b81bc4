sentence-next = { $text }{ $next }
technique-full = 已经满了
technique-needed = 剩下的刚好够
technique-place = 它能放哪儿？
technique-compare = 找不同
technique-add = 加起来
technique-suppose = 假如呢？
technique-check = 逐个试
place-name = { $place ->
    [1] 第一位
    [2] 第二位
    [3] 第三位
    [4] 第四位
    [5] 第五位
   *[other] 第六位
}
number-word = { $number ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[other] { $number }
}
fact-in = { $count ->
    [1] { $digits }在密码里
   *[other] { $digits }都在密码里
}
fact-out = { $count ->
    [1] { $digits }不在密码里
   *[other] { $digits }都不在密码里
}
how-often = { $times ->
    [1] 一次
    [2] 两次
   *[other] { $number }次
}
fact-least = { $count ->
    [1] { $digits }至少出现{ $often }
   *[other] { $digits }各至少出现{ $often }
}
fact-most = { $count ->
    [1] { $digits }最多出现{ $often }
   *[other] { $digits }各最多出现{ $often }
}
fact-at = { $digit }在{ $place }
fact-not-at = { $count ->
    [1] { $digits }不在{ $places }
   *[other] { $digits }都不在{ $places }
}
fact-in-but-not-at = { $digit }在密码里但不在{ $places }
fact-cannot-go-there = { $digits }不能放在那一位
tile-is-bull = { $digit }是A
tile-fits-nowhere-else = { $digit }不能放在别的位置
tile-place-taken = { $other }占了{ $digit }的位置
facts-next = { $facts }；{ $fact }
facts-last = { $facts }；而且{ $fact }
count-right = { $count ->
    [0] 没有猜中的数字
   *[other] 有{ $number }个猜中的数字
}
count-bulls = { $count ->
    [0] 没有A
   *[other] 有{ $number }个A
}
count-cows = { $count ->
    [0] 没有B
   *[other] 有{ $number }个B
}
step-has = { $guess }{ $count }。
step-has-only = { $guess }只{ $count }。
step-has-nothing = { $guess }一个也没猜中。
step-repeat = 如果{ $digit }在密码里，它就要算{ $times ->
    [2] 两
   *[other] { $number }
}次。
step-repeats = 重复的数字每个都算。
step-repeats-cows = 重复的数字，每个位置不对的都算一个B。
step-repeats-at-most = 一个数字在猜测里出现几次，就最多算几次。
step-code-has-only = 密码只有{ $number }个数字。
step-code-needs = 密码需要{ $number }个数字。
step-place-needs-one = { $place }总得有个数字。
compare-ahead = { $high }比{ $low }多含{ $count }。
compare-level = { $high }和{ $low }一样，都{ $count }。
compare-digits = 它把{ $old }换成了{ $new }。
compare-shared-digits = 两边都有{ $digits }，其余的不同。
compare-places = 它们只有{ $places }不同。
compare-shared-places = 它们只有{ $places }相同。
add-each = { $first }{ $count }，{ $second }有{ $other }个，加起来是{ $number }个。
add-both = { $first }和{ $second }加起来{ $count }。
add-none-twice = 密码里没有{ $digits }，所以不会算重。
add-may-count-twice = 只有{ $digits }可能算重，所以至少有{ $number }个数字。
add-many-may-count-twice = 去掉算重的，至少有{ $number }个数字。
add-counts-twice = { $digits }只算一次，就最多有{ $number }个。
add-fills = 这样密码就满了。
add-room = 密码里只能再放{ $number }个数字。
add-more = 密码还需要{ $number }个数字。
add-fills-with = 再加上{ $digits }，{ $number }个就齐了。
add-overfull-with = 再加上{ $digits }，就太多了。
add-overfull = 可密码只有{ $number }个数字。
add-needs = { $count ->
    [0] 密码还需要{ $number }个数字，可一个也不剩了。
   *[other] 密码还需要{ $number }个数字，而剩下的只有{ $digits }。
}
add-too-few = 这不够。
add-others-out = 所以其他的都不在密码里。
add-all-in = 所以这些都在密码里。
step-known = 已知{ $facts }。
tiles-bulls = { $count ->
    [1] 其中的{ $digits }是A
   *[other] 其中的{ $digits }都是A
}
tiles-not-bulls = { $count ->
    [1] 其中的{ $digits }不是A
   *[other] 其中的{ $digits }都不是A
}
tiles-cows = { $count ->
    [1] 其中的{ $digits }是B
   *[other] 其中的{ $digits }都是B
}
tiles-not-cows = { $count ->
    [1] 其中的{ $digits }不是B
   *[other] 其中的{ $digits }都不是B
}
step-tiles-because = { $tiles }，因为{ $facts }。
step-so = 所以{ $facts }。
step-so-cows = 所以{ $digits }都是B：在密码里，但不在各自现在的位置。
step-so-others-out = 所以其他的都不在密码里。
step-so-none-in-place = 所以其他数字都不在正确的位置上。
step-so-in-place-or-out = 所以{ $digits }当中的每一个，要么位置已经对了，要么根本不在密码里。
step-one-place-left = 这样{ $digit }就只剩一个位置了。
step-no-place-left = 这样{ $digit }就没有位置可放了。
step-enough-places-left = 这样{ $digit }剩下的位置刚好够。
step-too-few-places-left = 这样{ $digit }剩下的位置就不够了。
step-too-many = 这样就太多了。
step-too-few = { $count ->
    [0] 这样就没有数字可用了。
   *[other] 这样就只剩{ $digits }，不够了。
}
step-should-be-higher = 那么{ $guess }得到的个数应该更多才对。
suppose-breaks-answer = { $count ->
    [1] 假如{ $assumed }，{ $guesses }就不可能得到现在的回答。
   *[other] 假如{ $assumed }，{ $guesses }的回答就不可能同时成立。
}
suppose-breaks-code = 假如{ $assumed }，就组不成任何密码。
suppose-other-digits = { $digits }也是一样。
suppose-other-places = 放在{ $places }也是一样。
suppose-chain = 假如{ $assumed }：
check-these = 这一步自己算太费时间。教练把符合{ $guesses }的回答的密码都试了一遍，结果都是：{ $facts }。
check-many = 这一步自己算太费时间。教练把符合这些线索的密码都试了一遍，结果都是：{ $facts }。
check-game = 这个游戏里不管密码是什么，都能确定：{ $facts }。
