puzzle-example-title = 第{ $level }级的例子
puzzle-solved = 密码是{ $code }。
puzzle-next = 下一题
puzzle-more = 更多推理题
puzzle-progress = 这一级不用提示、一次答对：{ $clean }/{ $needed }题。
puzzle-count = 这一级已解出{ $solved }题。
puzzle-ready = 你可以试试第{ $level }级了。
puzzle-go-up = 去第{ $level }级
puzzle-unfit = 这不算一道推理题
puzzle-fits = { $count ->
    [0] 没有密码符合这些线索。
   *[other] 有{ $count }个密码符合这些线索，而推理题只能有一个。
}
puzzle-to-analyse = 分析这些线索
puzzle-example-1 = 738一个也没猜中，所以没有7、3、8。780猜中了一个数字，那它只能是0。
puzzle-example-2 = 682没有B，所以6只可能在第一位。614没有A，所以6不在第一位。6没地方可放，所以没有6。
puzzle-example-3 = 1234一个也没猜中，所以没有1和2。1256猜中了两个数字，所以有5和6。
puzzle-example-4 = 1234猜中了一个数字，1235猜中了两个。只是把4换成了5，所以有5，没有4。
puzzle-example-5 = 假如有1，那就没有2和4，246就不可能猜中两个数字。所以没有1。
puzzle-example-6 = 假如有1，那就没有2、3、5，2358就不可能猜中三个数字。所以没有1。你要像这样试好几次。
puzzle-example-7 = 假如有1，两条线索都算了它，合起来就只有三个数字。再加上0也填不满五位。所以没有1。
