link = Link
send = Enviar
copy = Copiar
copied = Copiado.
copy-by-hand = Este navegador não consegue copiar para você: selecione o texto e o link acima.
