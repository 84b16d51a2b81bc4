link = 链接
send = 发送
copy = 复制
copied = 已复制到剪贴板。
copy-by-hand = 这个浏览器不能自动复制，请自己选中上面的文字和链接。
