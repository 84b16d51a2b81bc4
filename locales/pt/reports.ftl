show-as-table = Ver como tabela
