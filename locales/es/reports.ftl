show-as-table = Ver como tabla
