show-as-table = 表で見る
