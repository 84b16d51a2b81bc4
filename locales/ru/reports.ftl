figure = { $number }
show-as-table = Показать таблицей
