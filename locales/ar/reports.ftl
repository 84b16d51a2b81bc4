figure = { $number }
show-as-table = اعرض في جدول
