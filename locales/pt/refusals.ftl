entry-empty = Não há número aqui: escreva os dígitos dele.
entry-too-long = Isso passa do limite de { $limit } caracteres.
entry-not-a-digit = “{ $character }” não é um dígito.
entry-misplaced = “{ $character }” está no lugar errado.
entry-fraction = Isso parece um número quebrado: use um número inteiro.
entry-split = Esses dígitos estão separados: digite um número só.
entry-too-large = Esse número é grande demais. O limite é { $limit }, acima ou abaixo de zero.
entry-length = Você escreveu { $typed ->
    [one] { $typed } dígito
   *[other] { $typed } dígitos
}, mas precisa de { $needed }.
secret-below = O número secreto não pode ser menor que { $min }.
secret-above = O número secreto não pode ser maior que { $max }.
secret-digit-above = O segredo não pode ter dígito maior que { $max }.
secret-repeats = O segredo não pode repetir dígitos.
budget-range = O número de palpites deve ser de 1 a { $max }.
impossible-answer = Nenhum segredo daria essa resposta.
out-of-turn = Não dá para fazer isso agora.
earlier-turn = o palpite { $number } ({ $guess }: { $answer })
doubt-tried = Você já tentou isso: foi { $turn }.
already-tried = Você já tentou { $guess }.
doubt-ruled-out = { $guess } está descartado: veja { $turn }.
doubt-below = { $guess } está fora do intervalo, que começa em { $min }.
doubt-above = { $guess } está fora do intervalo, que termina em { $max }.
doubt-digit-above = { $guess } tem um dígito maior que { $max }; o segredo, não.
doubt-repeats = { $guess } repete um dígito; o segredo, não.
strict-refusal = Modo rigoroso: { $why }
