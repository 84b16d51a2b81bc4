figure = { $number }
show-as-table = Ver como tabla
