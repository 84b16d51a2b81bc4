stats-bring = Já jogou em outro lugar? Toque em Exportar lá e em Importar aqui.
home-bring = Jogou no navegador? Importe seus jogos
stats-may-go = Este navegador não prometeu guardar seu histórico. Uma cópia em arquivo fica segura.
