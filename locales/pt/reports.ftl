figure = { $number }
show-as-table = Ver como tabela
