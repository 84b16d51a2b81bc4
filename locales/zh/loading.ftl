coach-needs-newer-browser = 这个浏览器太旧了，用不了提示、复盘和新的推理题。请更新它，或换一个浏览器。
new-release = Hunch有新版本了。刷新页面就能继续，你的游戏会保留。
reload-page = 刷新
