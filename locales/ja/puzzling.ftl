puzzle-example-title = レベル{ $level }の例
puzzle-solved = 暗号は{ $code }。
puzzle-next = 次のパズル
puzzle-more = ほかのパズル
puzzle-progress = このレベルをヒントなし・ミスなしでクリア：{ $clean }/{ $needed }問
puzzle-count = このレベルで{ $solved }問クリア。
puzzle-ready = もうレベル{ $level }に進めるよ。
puzzle-go-up = レベル{ $level }へ
puzzle-unfit = パズルになっていないよ
puzzle-fits = { $count ->
    [0] この手がかりに合う暗号はないよ。
   *[other] この手がかりに合う暗号は{ $count }個。パズルなら1個だけのはずだよ。
}
puzzle-to-analyse = この手がかりを分析
puzzle-example-1 = 738は全部はずれだから、7、3、8はない。780は当たりの数字が1個。だから、それは0だね。
puzzle-example-2 = 682はブローが0個だから、6があるなら1番目。でも614はヒットが0個だから、6は1番目ではない。入る位置がないので、6はない。
puzzle-example-3 = 1234は全部はずれだから、1と2はない。1256は当たりの数字が2個だから、5と6はある。
puzzle-example-4 = 当たりの数字は、1234が1個、1235が2個。4が5に変わっただけだから、5はあって、4はない。
puzzle-example-5 = もし1があるなら、2と4はない。すると、246の当たりの数字が2個にならない。だから1はない。
puzzle-example-6 = もし1があるなら、2、3、5はない。すると、2358の当たりの数字が3個にならない。だから1はない。こうして何回か試してみよう。
puzzle-example-7 = もし1があるなら、両方の手がかりが1を数えるので、当たりの数字は合わせて3個だけ。0を足しても5けたには足りない。だから1はない。
