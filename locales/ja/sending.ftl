link = リンク
send = 送る
copy = コピー
copied = コピーしたよ。
copy-by-hand = このブラウザでは自動でコピーできないよ。上の文とリンクを選んでコピーしてね。
