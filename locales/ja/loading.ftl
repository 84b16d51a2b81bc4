coach-needs-newer-browser = このブラウザは古くて、星、ヒント、新しいパズルが使えないよ。「まなぶ」の目標も、ほとんどクリアできないよ。Safari 16.4、Chrome 97、Firefox 115以降を使ってね。
new-release = Hunchの新しいバージョンがあるよ。再読みこみして続けてね。ゲームはそのまま残るよ。
reload-page = 再読みこみ
