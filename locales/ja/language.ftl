language-name = 日本語
language-offer = 日本語で遊ぶ
language-label = 言語
language-note = 翻訳は言語モデルが書いたものなので、まちがいがあるかもしれないよ。
