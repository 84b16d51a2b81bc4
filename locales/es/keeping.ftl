stats-bring = ¿Ya jugaste en otro sitio? Pulsa Exportar allí e Importar aquí.
home-bring = ¿Jugaste en el navegador? Importa tus partidas
stats-may-go = Este navegador no ha prometido conservar tu historial. Una copia en un archivo está a salvo.
