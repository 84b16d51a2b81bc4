coach-needs-newer-browser = Este navegador é antigo demais para dicas, revisões e novos enigmas. Atualize-o ou use outro.
new-release = Há uma nova versão. Ao recarregar, seu jogo fica guardado.
reload-page = Recarregar
