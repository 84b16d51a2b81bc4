show-as-table = 用表格显示
