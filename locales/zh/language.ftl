language-name = 简体中文
language-offer = 用简体中文玩
language-label = 语言
language-note = 译文由语言模型生成，可能有错。
