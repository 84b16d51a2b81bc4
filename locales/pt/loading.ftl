coach-needs-newer-browser = Este navegador é antigo demais para estrelas, dicas e novos enigmas, então quase nenhuma meta de Aprender pode ser cumprida. O Hunch precisa do Safari 16.4, Chrome 97 ou Firefox 115, ou mais novo.
new-release = Há uma nova versão. Ao recarregar, seu jogo fica guardado.
reload-page = Recarregar
