puzzle-example-title = Nível { $level }: um exemplo
puzzle-solved = A senha é { $code }.
puzzle-next = Próximo enigma
puzzle-more = Mais enigmas
puzzle-progress = Resolvidos aqui sem dica e sem erro: { $clean } de { $needed }.
puzzle-count = Resolvidos neste nível: { $solved }.
puzzle-ready = Você já pode ir para o nível { $level }.
puzzle-go-up = Ir para o nível { $level }
puzzle-unfit = Isto não é um enigma
puzzle-fits = { $count ->
    [0] Nenhuma senha combina com estas pistas.
   *[other] { $count } senhas combinam com estas pistas, e um enigma tem uma só.
}
puzzle-to-analyse = Analisar estas pistas
puzzle-example-1 = 738 não tem nada certo, então 7, 3 e 8 estão fora. 780 tem um dígito certo, que só pode ser o 0.
puzzle-example-2 = 682 não tem tiros, então o 6 só pode estar na 1ª casa. 614 não tem moscas, então o 6 não está na 1ª casa. Não sobra casa: o 6 está fora.
puzzle-example-3 = 1234 não tem nada certo, então 1 e 2 estão fora. 1256 tem dois dígitos certos, então 5 e 6 estão dentro.
puzzle-example-4 = 1234 tem um dígito certo e 1235 tem dois. A única troca foi de 4 por 5, então o 5 está dentro e o 4 está fora.
puzzle-example-5 = Digamos que o 1 está dentro. Aí 2 e 4 estão fora, e 246 não pode ter dois dígitos certos. Então o 1 está fora.
puzzle-example-6 = Digamos que o 1 está dentro. Aí 2, 3 e 5 estão fora, e 2358 não pode ter três dígitos certos. Então o 1 está fora. Você vai precisar de vários testes assim.
puzzle-example-7 = Digamos que o 1 está dentro. Ele conta nas duas pistas, então juntas elas têm só três dígitos certos. Mesmo com o 0, é pouco para cinco casas. Então o 1 está fora.
