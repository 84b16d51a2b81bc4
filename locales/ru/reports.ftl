show-as-table = Показать таблицей
