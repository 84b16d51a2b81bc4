coach-needs-newer-browser = このブラウザは古くて、ヒント、解説、新しいパズルが使えないよ。更新するか、別のブラウザを使ってね。
new-release = Hunchの新しいバージョンがあるよ。再読みこみして続けてね。ゲームはそのまま残るよ。
reload-page = 再読みこみ
