coach-needs-newer-browser = 这个浏览器太旧，不能使用星星、提示和新的推理题，“学一学”的大多数目标也无法完成。Hunch需要Safari 16.4、Chrome 97、Firefox 115或更新的版本。
new-release = Hunch有新版本了。刷新页面就能继续，你的游戏会保留。
reload-page = 刷新
